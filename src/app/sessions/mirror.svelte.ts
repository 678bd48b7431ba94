import { SvelteMap } from 'svelte/reactivity';
import { COLLECTIONS, type Records } from '../../storage/collections.ts';
import { db } from '../../storage/database.ts';
import { keep } from '../../storage/keep.ts';
import { localKeys, readLocal } from '../../storage/local.ts';
import { follow } from '../state/live.svelte.ts';
import { write } from '../state/storage-health.svelte.ts';

/**
 * A collection of sessions, kept current in every tab. The database has them all. The latest are in
 * localStorage too, under keys that start with one of `places`. That is synchronous, and so has even
 * a change that was made as the page closed.
 */
export function mirror<N extends 'sittings' | 'contests'>(name: N, places: string[]) {
  type One = Records[N];

  /** One object for each, whoever asks, so that no stale copy is ever written back. */
  const known = new SvelteMap<string, One>();
  const copyOf = (one: One) => $state.snapshot(one) as One;

  function learn(other: One): One {
    const ours = known.get(other.id);
    if (ours) return Object.assign(ours, COLLECTIONS[name].merge(copyOf(ours), other));
    const one = $state(other);
    known.set(other.id, one);
    return one;
  }

  function store(one: One): void {
    write(`${name}/${one.id}`, () => keep(name, [copyOf(one)]));
  }

  function recover(): void {
    for (const key of places.flatMap(localKeys)) {
      const copy = readLocal<One>(key);
      if (copy) store(learn(copy));
    }
  }

  recover();

  addEventListener('storage', ({ key }) => {
    const copy = places.some((place) => key?.startsWith(place)) && readLocal<One>(key!);
    if (copy) learn(copy);
  });

  const heard = follow(
    () => db.table<One>(name).toArray(),
    (all) => all.forEach(learn),
  );

  return {
    known,
    learn,
    store,
    /** From the earliest on. */
    all: (): One[] => [...known.values()].sort((a, b) => a.startedAt - b.startedAt),
    /** Settles once all are known, or the database has failed. */
    load: (): Promise<void> => heard.then(recover),
  };
}
