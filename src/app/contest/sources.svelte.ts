import { OWN_TRACK } from '../../../judge/problem/listing.ts';
import { sentContests } from '../../progress/problem-set.ts';
import { latestProblems } from '../../storage/problems.ts';
import { openPlans } from '../plans/plans.svelte.ts';
import { allListings } from '../state/library.svelte.ts';
import { live } from '../state/live.svelte.ts';

/** Some problems that a contest can be made from. */
export interface Source {
  id: string;
  kind: 'sent' | 'plan' | 'library';
  title: string;
  ids: string[];
}

async function readSent(): Promise<Source[]> {
  const versions = (await latestProblems()).filter(({ isDeleted }) => !isDeleted);
  // A listing does not say where its problem is from.
  const problems = await Promise.all(
    versions.map(async ({ file }) => JSON.parse(await file.text())),
  );
  return sentContests(problems).map((one) => ({ ...one, id: `sent/${one.id}`, kind: 'sent' }));
}

/** Call this while a component starts. */
export function openSources() {
  const plans = openPlans();
  const sent = live(readSent, []);
  const idsOf = (isOwn: boolean): string[] =>
    allListings().flatMap(({ id, track }) => ((track === OWN_TRACK) === isOwn ? id : []));
  const all: Source[] = $derived([
    ...(sent.current ?? []),
    ...plans.all.map(({ id, title, stages }) => ({
      id,
      kind: 'plan' as const,
      title,
      ids: stages.flatMap(({ ids }) => ids),
    })),
    { id: 'catalogue', kind: 'library', title: 'The whole catalogue', ids: idsOf(false) },
    { id: OWN_TRACK, kind: 'library', title: 'Your own problems', ids: idsOf(true) },
  ]);
  return {
    get ready() {
      return plans.ready && sent.current !== undefined;
    },
    get all() {
      return all.filter(({ ids }) => ids.length > 0);
    },
  };
}
