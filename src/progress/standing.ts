import { type Language, LANGUAGES } from '../../judge/languages/language.ts';
import { DIFFICULTIES, type Listing } from '../../judge/problem/listing.ts';
import type { Growth, Mark, Review, Submission } from '../storage/records.ts';
import type { Day } from './days.ts';

/** The sets of marks that are not lists. */
export type MarkName = 'elsewhere' | 'starred' | 'skipped';

export interface Standing extends Listing {
  /**
   * `samples` is for one whose samples were passed, where there was nothing else to judge by. A solve
   * here outranks `elsewhere`, and either outranks `skipped`.
   */
  status: 'new' | 'attempted' | 'samples' | 'solved' | 'elsewhere' | 'skipped';
  isStarred?: boolean;
  /** Whatever its status, it is never to do and never due. */
  isSkipped?: boolean;
  /** A failure that Stress found, while no submission has passed since. */
  refutedBy?: Submission;
  /** How the latest solve grows, if it is right but slower. */
  slower?: Growth;
  /** Solved, but only on a suite that has since changed. */
  stale: boolean;
  /** Those whose gas is of today's cases and engine, oldest first. */
  accepted: Submission[];
  lastAt: number;
  /** Of the first solve, unless that was elsewhere. */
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

/** The growth of the latest of these solves if it is slower, unless another was seen not to be. */
export function slowerOf(solves: Submission[]): Growth | undefined {
  const latest = solves.toSorted((a, b) => a.at - b.at).at(-1)?.growth;
  const hasMatched = solves.some(
    ({ growth }) => growth && growth.optimal !== null && !growth.isSlower,
  );
  return latest?.isSlower && !hasMatched ? latest : undefined;
}

export function standingOf(
  listing: Listing,
  submissions: Submission[],
  reviews: Review[],
  marks: Mark[] = [],
): Standing {
  const isIn = (wanted: MarkName) => marks.some(({ set }) => set === wanted);
  const marked = (['elsewhere', 'skipped'] as const).find(isIn);
  const byTime = submissions.toSorted((a, b) => a.at - b.at);
  const everAccepted = byTime.filter((one) => solves(one, listing));
  const [first] = everAccepted;
  const lastWord = byTime.findLast(({ verdict, byStress }) => verdict === 'accepted' || byStress);
  const unsolved =
    lastWord?.verdict === 'accepted' ? 'samples' : byTime.length > 0 ? 'attempted' : 'new';
  return {
    ...listing,
    status: first ? 'solved' : (marked ?? unsolved),
    isStarred: isIn('starred'),
    isSkipped: isIn('skipped'),
    refutedBy: lastWord?.byStress ? lastWord : undefined,
    slower: slowerOf(everAccepted),
    stale:
      first !== undefined && everAccepted.every(({ suiteHash }) => suiteHash !== listing.suiteHash),
    accepted: everAccepted.filter((one) => isComparable(one, listing)),
    lastAt: byTime.at(-1)?.at ?? 0,
    solvedAt: isIn('elsewhere') ? undefined : first?.at,
    review:
      first || isIn('elsewhere')
        ? reviews.toSorted((a, b) => (a.day < b.day ? -1 : 1)).at(-1)
        : undefined,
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
  marks: Mark[] = [],
): Standing[] =>
  catalogue.map((one) => {
    const standing = standingOf(
      one,
      about(submissions, one.id),
      about(reviews, one.id),
      about(marks, one.id),
    );
    return {
      ...standing,
      due: isSolved(standing) && !standing.isSkipped ? dues.get(one.id) : undefined,
    };
  });

/** Here or elsewhere. */
export const isSolved = ({ status }: Standing): boolean =>
  status === 'solved' || status === 'elsewhere';

/** Once its samples pass, a problem that has no other cases has no more to ask. */
export const isToDo = ({ status }: Standing): boolean => status === 'new' || status === 'attempted';

export const isDue = ({ due }: Standing, today: Day): boolean => due !== undefined && due <= today;

/** Those that have a review to come, the earliest first. */
export const byDueDay = (standings: Standing[]): Standing[] =>
  standings.filter(({ due }) => due).sort((a, b) => a.due!.localeCompare(b.due!));

/** Due reviews, unfinished problems, new ones from easy to hard, and last those that are done or skipped. */
export function suggestedOrder(standings: Standing[], today: Day): Standing[] {
  const having = (status: Standing['status']) => standings.filter((one) => one.status === status);
  const solved = byDueDay(standings);
  const level = ({ difficulty }: Standing) => DIFFICULTIES.indexOf(difficulty);
  return [
    ...solved.filter((one) => isDue(one, today)),
    ...having('attempted').sort((a, b) => b.lastAt - a.lastAt),
    ...having('new').sort((a, b) => level(a) - level(b)),
    ...having('samples'),
    ...solved.filter((one) => !isDue(one, today)),
    ...standings.filter((one) => isSolved(one) && !one.due),
    ...having('skipped'),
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
