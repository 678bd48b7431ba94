/** Proofs about a problem's cases, which run no solution. */
import type { JsonText } from '../base/json.ts';
import { clip, counted } from '../base/text.ts';
import { findCase } from '../judging/named-case.ts';
import { checkResult } from '../problem/arguments.ts';
import type { Lock } from '../problem/definition.ts';
import type { Oracle, SuiteCase } from '../problem/oracle.ts';
import type { Problem } from '../problem/problem.ts';
import { EXAMPLES_GROUP, hashCases, largeCasesOf } from '../problem/suite.ts';
import { insist } from './checks.ts';

async function insistOnFair(oracle: Oracle, args: string, group: string): Promise<void> {
  const validity = await oracle.validate?.(JSON.parse(args));
  if (validity && validity.kind !== 'fair')
    throw new Error(`In "${group}", ${clip(args, 120)}: ${validity.why}`);
}

/** It comes before the reference is asked, which an invalid input may send round for ever. */
export async function proveValid(
  { spec, oracle }: Problem,
  generated?: Map<JsonText, string>,
): Promise<string> {
  const inputs = new Map(generated);
  const used = new Set(inputs.values());
  for (const { group } of oracle.large ?? []) {
    insist(!used.has(group), `"${group}" names both a group and a large case.`);
    used.add(group);
  }
  for (const group of spec.groups) insist(used.has(group), `The group "${group}" adds no case.`);
  for (const { args } of spec.examples) inputs.set(JSON.stringify(args), EXAMPLES_GROUP);
  for (const [args, group] of inputs) await insistOnFair(oracle, args, group);
  return `${counted(inputs.size, 'case')}, all valid`;
}

export function proveTypes({ spec }: Problem, cases: SuiteCase[]): string {
  for (const { args, expected } of cases) {
    const complaint = checkResult(spec.calling, JSON.parse(args), JSON.parse(expected));
    insist(!complaint, `For ${clip(args, 120)}, ${complaint}`);
  }
  return 'every answer fits its type';
}

/** Makes each large case, proves it valid, and keeps only its hash. */
export async function hashLarge(problem: Problem): Promise<NonNullable<Lock['large']>> {
  const { oracle } = problem;
  const hashes: Lock['large'] = {};
  for await (const item of largeCasesOf(oracle)) {
    await insistOnFair(oracle, item.args, item.group);
    proveTypes(problem, [item]);
    hashes[item.group] = hashCases([item]);
  }
  return hashes;
}

export async function proveExamples(
  { spec, oracle }: Problem,
  suite: SuiteCase[],
): Promise<string> {
  for (const [index, example] of spec.examples.entries()) {
    const written = JSON.stringify(example.expected);
    insist(
      (await oracle.check(suite[index], written)).kind === 'right',
      `Example ${index + 1} says ${written}, the reference ${suite[index].expected}.`,
    );
  }
  return `the reference agrees with all ${spec.examples.length}`;
}

/** It makes the case, if that is a large one. */
export async function caseNamed(
  oracle: Oracle,
  suite: SuiteCase[],
  name: string,
): Promise<SuiteCase> {
  const found = await findCase(oracle, name, suite);
  insist(found, `No case is named "${name}".`);
  return found;
}
