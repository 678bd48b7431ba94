/**
 * The latest interview, and each problem's latest review. They rest in localStorage, which is
 * synchronous, and so survive a reload at any moment.
 */
import { localKeys, readLocal, writeLocal } from './local.ts';
import type { Sitting } from './records.ts';

const INTERVIEW = 'frontier/interview';
const REVIEW = 'frontier/review/';

export const sittingKey = ({ kind, problemId }: Pick<Sitting, 'kind' | 'problemId'>): string =>
  kind === 'interview' ? INTERVIEW : REVIEW + problemId;

export const saveSitting = (sitting: Sitting): void => writeLocal(sittingKey(sitting), sitting);

export const allSittings = (): Sitting[] =>
  [INTERVIEW, ...localKeys(REVIEW).sort()].flatMap((key) => readLocal<Sitting>(key) ?? []);

const stageOf = ({ closed, ended }: Sitting): number => (closed ? 2 : ended ? 1 : 0);

/** Takes in a sitting from a file, unless one is running in its place or has come after it. */
export function mergeSitting(theirs: Sitting): boolean {
  const ours = readLocal<Sitting>(sittingKey(theirs));
  const stands =
    !ours ||
    (ours.id === theirs.id
      ? stageOf(theirs) > stageOf(ours)
      : ours.ended !== undefined && theirs.startedAt > ours.startedAt);
  if (stands) saveSitting(theirs);
  return stands;
}
