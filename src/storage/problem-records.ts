/** Between a problem, the form in which it rests, and the record in which it travels. */
import { KB } from '../../judge/base/limits.ts';
import { listingOf, type OwnProblem, readOwnProblem } from '../../judge/own/format.ts';
import { digestOf } from '../../judge/problem/suite.ts';
import { LARGE_FIELDS, type Packed } from './packed.ts';
import type { ProblemRecord } from './records.ts';

/** A field that takes more than this as JSON is stored once, however many versions have it. */
const LARGE = 8 * KB;

export function split(problem: Partial<OwnProblem>) {
  const head = { ...problem };
  const [large, values]: [NonNullable<Packed['large']>, Packed['values']] = [{}, {}];
  for (const field of LARGE_FIELDS) {
    const text = JSON.stringify(problem[field] ?? null);
    if (text.length <= LARGE) continue;
    const digest = (large[field] = digestOf([text]));
    values[digest] = new Blob([text]);
    delete head[field];
  }
  return { head, large, values };
}

export function packProblem(problem: OwnProblem): Packed {
  const { head, large, values } = split(problem);
  return { listing: listingOf(problem), file: new Blob([JSON.stringify(head)]), large, values };
}

export const digestsIn = ({ large = {} }: Pick<ProblemRecord, 'large'>): string[] =>
  Object.values(large);

/** Throws a `Refusal` unless it is sound. Fields that this version does not know are kept. */
export async function problemIn(
  { problem, large = {} }: ProblemRecord,
  valueOf: (digest: string) => Promise<Blob>,
): Promise<OwnProblem> {
  const whole: Record<string, unknown> = { ...problem };
  for (const [field, digest] of Object.entries(large))
    whole[field] = JSON.parse(await (await valueOf(digest)).text());
  return { ...whole, ...readOwnProblem(whole) };
}
