import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Case, Oracle, SuiteCase } from './oracle.ts';
import type { Spec } from './spec.ts';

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

/** Makes the large cases, each when it is asked for. */
export async function* largeCasesOf({ large = [] }: Oracle): AsyncGenerator<SuiteCase> {
  for (const { make } of large) yield await make();
}

/** What is known of every hidden case before a large one is made. */
export const outlineOf = (
  { large = [] }: Oracle,
  suite: SuiteCase[],
): { group: string; work?: number }[] => [...suite, ...large];

/** A suite's version. It covers arguments and answers, so renaming a group changes nothing. */
export const hashSuite = (suite: Case[]): string =>
  digestOf(suite.map(({ args, expected }) => `${args}\n${expected}`));

/** A line a case, with tabs between its fields. JSON text holds neither character. */
export const packSuite = (suite: SuiteCase[]): string =>
  suite
    .map(({ group, work, args, expected }) => [group, work, args, expected].join('\t'))
    .join('\n');

/** Gives nothing for text that is damaged or belongs to another version of the problem. */
export function unpackSuite({ groups, suiteHash }: Spec, text: unknown): SuiteCase[] | undefined {
  if (typeof text !== 'string') return undefined;
  const suite = text.split('\n').map((line) => {
    const [group, work, args, expected] = line.split('\t');
    return { group, work: Number(work), args, expected };
  });
  const isWhole =
    suite.every(
      ({ group, work }) => work >= 0 && (group === EXAMPLES_GROUP || groups.includes(group)),
    ) && hashSuite(suite) === suiteHash;
  return isWhole ? suite : undefined;
}
