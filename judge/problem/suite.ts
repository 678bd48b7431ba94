import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Json, JsonText } from '../base/json.ts';
import { createRandom } from '../base/random.ts';
import type { Case } from '../judging/verdict.ts';
import type { Problem } from './problem.ts';
import { solve } from './reference.ts';

export const EXAMPLES_GROUP = 'examples';

export interface SuiteCase extends Case {
  group: string;
}

export interface GeneratedCase extends SuiteCase {
  work: number;
}

export type OnProgress = (done: number, total: number) => void;

/** Each distinct input of the problem's groups, with the first group that made it. */
export function generateInputs(problem: Problem, seed: number): Map<JsonText, string> {
  const inputs = new Map<JsonText, string>();
  for (const [group, generate] of Object.entries(problem.groups)) {
    for (const args of generate(createRandom(`${problem.id}/${group}/${seed}`))) {
      const text = JSON.stringify(args);
      if (!inputs.has(text)) inputs.set(text, group);
    }
  }
  return inputs;
}

export function answerCase(problem: Problem, args: JsonText, group: string): GeneratedCase {
  const { expected, reached } = solve(problem, JSON.parse(args) as Json[]);
  return { group, args, expected: JSON.stringify(expected), work: reached };
}

/** The hidden suite: the examples, then the rest from small to large. */
export function generateSuite(problem: Problem, onProgress?: OnProgress): GeneratedCase[] {
  const examples = problem.examples.map(({ args }) => JSON.stringify(args));
  const inputs = [...generateInputs(problem, 0)].filter(([args]) => !examples.includes(args));
  const generated = inputs.map(([args, group], index) => {
    onProgress?.(index, inputs.length);
    return answerCase(problem, args, group);
  });
  return [
    ...examples.map((args) => answerCase(problem, args, EXAMPLES_GROUP)),
    ...generated.sort((a, b) => a.args.length - b.args.length || a.work - b.work),
  ];
}

/** A suite's version. It covers arguments and answers, so renaming a group changes nothing. */
export function hashSuite(suite: Case[]): string {
  const hash = sha256.create();
  const encoder = new TextEncoder();
  for (const { args, expected } of suite) hash.update(encoder.encode(`${args}\n${expected}\n`));
  return bytesToHex(hash.digest());
}

/** A line a case, with tabs between its fields. JSON text holds neither character. */
export const packSuite = (suite: SuiteCase[]): string =>
  suite.map(({ group, args, expected }) => `${group}\t${args}\t${expected}`).join('\n');

/** Gives nothing for text that is damaged or belongs to another version of the problem. */
export function unpackSuite(problem: Problem, text: unknown): SuiteCase[] | undefined {
  if (typeof text !== 'string') return undefined;
  const suite = text.split('\n').map((line) => {
    const [group, args, expected] = line.split('\t');
    return { group, args, expected };
  });
  const isWhole =
    suite.every(({ group }) => group === EXAMPLES_GROUP || Object.hasOwn(problem.groups, group)) &&
    hashSuite(suite) === problem.lock.hash;
  return isWhole ? suite : undefined;
}
