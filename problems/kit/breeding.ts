/** Small cases for searches, where chance alone would almost never give the rare shapes. */
import type { Json } from '../../judge/base/json.ts';
import type { Random } from '../../judge/base/random.ts';
import type { Definition } from '../../judge/problem/definition.ts';
import { answerFrom, explore } from '../../judge/problem/reference.ts';
import { isFair } from '../../judge/problem/rules.ts';
import type { Key, Searched } from '../../judge/search/space.ts';

/** What the reference made of one input. */
export interface Outcome<State> extends Searched<State> {
  expected: Json;
  /** Empty where no goal was reached. */
  path: State[];
}

interface Breeding<Args extends Json[], State> {
  /** How many to keep. */
  count: number;
  /** How many to make. By default, half as many again. */
  tries?: number;
  /** An input whose search reaches more states than this is too costly, and is dropped. */
  mostStates?: number;
  /** A new input. It may break a rule or a promise, and is then dropped. */
  draw(): Args;
  /** A slightly changed copy, of which the same holds. */
  vary(...args: Args): Args;
  kindOf(outcome: Outcome<State>, ...args: Args): Json;
}

/**
 * Like `steered`, but every other input is a variation on an earlier one, whose kind is picked
 * first. One lucky find of a rare kind so becomes many, together with their near misses.
 */
export function bred<Args extends Json[], State>(
  random: Random,
  definition: Definition<Args, State>,
  breeding: Breeding<Args, State>,
): Args[] {
  const { count, tries = 1.5 * count, mostStates = Infinity, draw, vary, kindOf } = breeding;
  const seen = new Set<string>();
  const ofKind = new Map<string, Args[]>();
  const kinds: Args[][] = [];
  for (let i = 0; i < tries; i++) {
    const args = i % 2 && kinds.length > 0 ? vary(...random.pick(random.pick(kinds))) : draw();
    if (seen.size === seen.add(JSON.stringify(args)).size) continue;
    if (!isFair(definition as Definition, args)) continue;
    const { goal, visits } = explore(definition, args);
    if (visits.size > mostStates) continue;
    const { expected, path = [] } = answerFrom(definition, args, { goal, visits });
    const kind = JSON.stringify(kindOf({ goal, visits, expected, path }, ...args));
    if (!ofKind.has(kind)) {
      kinds.push([]);
      ofKind.set(kind, kinds.at(-1)!);
    }
    ofKind.get(kind)!.push(args);
  }
  return kinds
    .flatMap((inputs) => inputs.map((args, rank) => ({ args, rank })))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count)
    .map(({ args }) => args);
}

/**
 * The steps of the best path at which another state had come to the same place first. A search that
 * marks only places as seen is turned away there.
 */
export function lateSteps<State>(
  { visits, path }: Outcome<State>,
  placeOf: (state: State) => Key,
): number[] {
  if (path.length === 0) return [];
  const first = new Map<Key, State>();
  for (const { state } of visits.values()) {
    if (!first.has(placeOf(state))) first.set(placeOf(state), state);
  }
  return path.flatMap((state, step) => (first.get(placeOf(state)) === state ? [] : [step]));
}

/** A name for each move of a path. */
export const movesAlong = <State, Name>(
  path: State[],
  nameOf: (from: State, to: State) => Name,
): Name[] => path.slice(1).map((to, i) => nameOf(path[i], to));

/** Which names occur, whatever their order and number. */
export const assortment = (names: (string | number)[]): string => [...new Set(names)].sort().join();

/** A copy with one item replaced. */
export function withOneChanged<T>(random: Random, items: T[], change: (item: T) => T): T[] {
  const at = random.int(0, items.length - 1);
  return items.with(at, change(items[at]));
}

/** A copy of a grid with one cell replaced. */
export const withCellChanged = <T>(random: Random, rows: T[][], change: (cell: T) => T): T[][] =>
  withOneChanged(random, rows, (row) => withOneChanged(random, row, change));

/** A copy with `item` added or put in another's place, or else with one item dropped. */
export function edited<T>(random: Random, items: T[], item: T): T[] {
  const at = random.int(0, items.length);
  return random.chance(0.3) ? items.toSpliced(at, 1) : items.toSpliced(at, random.int(0, 1), item);
}
