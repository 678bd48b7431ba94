import { LANGUAGE_IDS, LANGUAGES } from '../languages/language.ts';
import { shownFor } from '../languages/shown.ts';
import type { Lock } from '../problem/definition.ts';
import type { Problem } from '../problem/problem.ts';
import { digestOf } from '../problem/suite.ts';

/** Covers all that a full verification rests on. While it stands, a quick one is enough. */
export function lockDigest({ spec, teaching }: Problem, suiteHash: string): string {
  const { calling, gasLimit, examples, solutions } = spec;
  const parts = [
    suiteHash,
    calling,
    gasLimit,
    examples.map(({ expected }) => expected),
    solutions.map(({ sources, tooSlow }) => ({ ...sources, tooSlow })),
    teaching?.mistakes.map(({ id, verdict, program }) => [id, verdict, program]),
    LANGUAGE_IDS.filter((id) => shownFor(spec, id).length > 0).map((id) => LANGUAGES[id].engine),
    ...(teaching?.gasLimits ? [teaching.gasLimits] : []),
  ];
  return digestOf([JSON.stringify(parts)]);
}

export const showLock = (lock: Lock): string => `${JSON.stringify(lock, null, 2)}\n`;
