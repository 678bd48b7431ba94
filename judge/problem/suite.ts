import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Case, Oracle, SuiteCase } from './oracle.ts';
import type { Problem } from './problem.ts';

export const EXAMPLES_GROUP = 'examples';

export function digestOf(texts: Iterable<string>): string {
  const hash = sha256.create();
  const encoder = new TextEncoder();
  for (const text of texts) hash.update(encoder.encode(`${text}\n`));
  return bytesToHex(hash.digest());
}

/** It stays the same while the case does, wherever that stands in the suite. */
export const nameOf = ({ group, args }: Pick<SuiteCase, 'group' | 'args'>): string =>
  `${group} #${digestOf([args]).slice(0, 8)}`;

export const isNameIn = (group: string, name: string): boolean => name.startsWith(`${group} #`);

/** Makes the large cases, each when it is asked for. */
export async function* largeCasesOf({ large = [] }: Oracle): AsyncGenerator<SuiteCase> {
  for (const { make } of large) yield await make();
}

/** What is known of every hidden case before a large one is made. */
export const outlineOf = (
  { large = [] }: Oracle,
  suite: SuiteCase[],
): { group: string; work?: number }[] => [...suite, ...large];

/** It covers arguments and answers, so renaming a group changes nothing. */
export const hashCases = (cases: Case[]): string =>
  digestOf(cases.map(({ args, expected }) => `${args}\n${expected}`));

/** A suite's version. `large` has the hash of each large case, so that none need be made. */
export const hashSuite = (suite: Case[], large: string[] = []): string =>
  large.length > 0 ? digestOf([hashCases(suite), ...large]) : hashCases(suite);

/** Whether these are the cases that the problem's lock was written for. */
export const isLocked = ({ spec, oracle: { large = [] } }: Problem, suite: Case[]): boolean =>
  hashSuite(
    suite,
    large.map(({ hash = '' }) => hash),
  ) === spec.suiteHash;

/** A line a case, with tabs between its fields. JSON text holds neither character. */
export const packSuite = (suite: SuiteCase[]): string =>
  suite
    .map(({ group, work, args, expected }) => [group, work, args, expected].join('\t'))
    .join('\n');

/** Gives nothing for text that is damaged or belongs to another version of the problem. */
export function unpackSuite(problem: Problem, text: unknown): SuiteCase[] | undefined {
  const { groups } = problem.spec;
  if (typeof text !== 'string') return undefined;
  const suite = text.split('\n').map((line) => {
    const [group, work, args, expected] = line.split('\t');
    return { group, work: Number(work), args, expected };
  });
  const isWhole =
    suite.every(
      ({ group, work }) => work >= 0 && (group === EXAMPLES_GROUP || groups.includes(group)),
    ) && isLocked(problem, suite);
  return isWhole ? suite : undefined;
}
