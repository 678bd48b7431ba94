import { type Language, LANGUAGES } from '../../judge/languages/language.ts';
import { DIFFICULTIES, type Listing } from '../../judge/problem/listing.ts';
import type { Review, Submission } from '../storage/records.ts';
import type { Day } from './days.ts';

export interface Standing extends Listing {
  /** `samples` is for one whose samples were passed, where there was nothing else to judge by. */
  status: 'new' | 'attempted' | 'samples' | 'solved';
  /** A failure that Stress found, while no submission has passed since. */
  refutedBy?: Submission;
  /** Solved, but only on a suite that has since changed. */
  stale: boolean;
  /** Those whose gas is of today's cases and engine, oldest first. */
  accepted: Submission[];
  lastAt: number;
  solvedAt?: number;
  /** The latest. The first solve counts as one. */
  review?: Review;
  due?: Day;
}

/** Its gas was counted on the hidden cases of today, by the engine of today. */
export const isComparable = (
  { suiteHash, language, engine = 1 }: Submission,
  listing: Listing,
): boolean => suiteHash === listing.suiteHash && engine === LANGUAGES[language].engine;

/** Each language has an engine of its own, and gas on one says nothing of gas on another. */
export const sharesEngine = (a: Submission, b: Submission): boolean =>
  LANGUAGES[a.language].runtime === LANGUAGES[b.language].runtime;

export const engineTitle = (language: Language): string =>
  LANGUAGES[LANGUAGES[language].shownIn].title;

/** A submission that does not say is told by how few cases it met. */
export const metSamplesOnly = (
  { samplesOnly, total }: Submission,
  { sampleCount = 0 }: Listing,
): boolean => samplesOnly ?? total <= sampleCount;

export const solves = (submission: Submission, listing: Listing): boolean =>
  submission.verdict === 'accepted' && !metSamplesOnly(submission, listing);

export function standingOf(
  listing: Listing,
  submissions: Submission[],
  reviews: Review[],
): Standing {
  const byTime = submissions.toSorted((a, b) => a.at - b.at);
  const everAccepted = byTime.filter((one) => solves(one, listing));
  const [first] = everAccepted;
  const lastWord = byTime.findLast(({ verdict, byStress }) => verdict === 'accepted' || byStress);
  const unsolved =
    lastWord?.verdict === 'accepted' ? 'samples' : byTime.length > 0 ? 'attempted' : 'new';
  return {
    ...listing,
    status: first ? 'solved' : unsolved,
    refutedBy: lastWord?.byStress ? lastWord : undefined,
    stale:
      first !== undefined && everAccepted.every(({ suiteHash }) => suiteHash !== listing.suiteHash),
    accepted: everAccepted.filter((one) => isComparable(one, listing)),
    lastAt: byTime.at(-1)?.at ?? 0,
    solvedAt: first?.at,
    review: first && reviews.toSorted((a, b) => (a.day < b.day ? -1 : 1)).at(-1),
  };
}

export const about = <T extends { problemId: string }>(records: T[], id: string): T[] =>
  records.filter(({ problemId }) => problemId === id);

/** `dues` comes from `dueDays`. */
export const standingsOf = (
  catalogue: Listing[],
  submissions: Submission[],
  reviews: Review[],
  dues: Map<string, Day>,
): Standing[] =>
  catalogue.map((one) => {
    const standing = standingOf(one, about(submissions, one.id), about(reviews, one.id));
    return { ...standing, due: standing.status === 'solved' ? dues.get(one.id) : undefined };
  });

/** Once its samples pass, a problem that has no other cases has no more to ask. */
export const isToDo = ({ status }: Standing): boolean => status === 'new' || status === 'attempted';

export const isDue = ({ due }: Standing, today: Day): boolean => due !== undefined && due <= today;

/** Due reviews, unfinished problems, new ones from easy to hard, and last those that are done. */
export function suggestedOrder(standings: Standing[], today: Day): Standing[] {
  const having = (status: Standing['status']) => standings.filter((one) => one.status === status);
  const solved = having('solved').sort((a, b) => (a.due! < b.due! ? -1 : 1));
  const level = ({ difficulty }: Standing) => DIFFICULTIES.indexOf(difficulty);
  return [
    ...solved.filter((one) => isDue(one, today)),
    ...having('attempted').sort((a, b) => b.lastAt - a.lastAt),
    ...having('new').sort((a, b) => level(a) - level(b)),
    ...having('samples'),
    ...solved.filter((one) => !isDue(one, today)),
  ];
}

/** Diagnoses that were given more than once, the most frequent first. */
export function recurringMistakes(submissions: Submission[]) {
  const found = new Map<string, { id: string; count: number; problemIds: Set<string> }>();
  for (const { mistake: id, problemId } of submissions) {
    if (!id) continue;
    if (!found.has(id)) found.set(id, { id, count: 0, problemIds: new Set() });
    found.get(id)!.count++;
    found.get(id)!.problemIds.add(problemId);
  }
  return [...found.values()].filter(({ count }) => count > 1).sort((a, b) => b.count - a.count);
}
