import { numeral } from '../base/text.ts';
import { type Judge, judgeCases } from '../judging/judge.ts';
import {
  actualOf,
  type CaseResult,
  type FailedCase,
  isFailed,
  remarkOn,
} from '../judging/verdict.ts';
import { languageOfProgram } from '../languages/language.ts';
import { compile } from '../languages/programs.ts';
import { mistakenSolution } from '../languages/shown.ts';
import type { Mistake } from '../problem/definition.ts';
import type { SizedCase } from '../problem/oracle.ts';
import { impossibleOf } from '../problem/reference.ts';
import type { Program } from '../wasm/job.ts';
import type { Diagnosis } from './explanation.ts';
import { genericDiagnosis, SEVERAL } from './symptoms.ts';

/** The probes are the suite's smallest cases, up to this much work in all. */
const PROBE_WORK = 60_000;
const USER_BUDGET = 5e9;
const GAS_LIMIT = 2e9;

/** Two programs with one mistake may still differ on the odd case that both get wrong. */
const AGREEMENT = 0.9;

/** Some mistakes show on one input only. They are named if both programs pass this many others. */
const MANY_PASSED = 100;

const behaviour = (result: CaseResult): string =>
  actualOf(result) ?? `${result.verdict} ${remarkOn(result).message}`;

/** Each language has its own errors, and its own idea of what to give when a search finds nothing. */
function behavesAlike(users: CaseResult, mistakes: CaseResult, isSameLanguage: boolean): boolean {
  if (behaviour(users) === behaviour(mistakes)) return true;
  if (isSameLanguage || users.verdict !== mistakes.verdict) return false;
  return mistakes.verdict === 'wrong-answer' ? !!mistakes.nothing : true;
}

/** Names the mistake only when the evidence leaves one candidate. */
export async function diagnose(
  judge: Judge,
  program: Program,
  suite: SizedCase[],
  knownFailures: FailedCase[],
): Promise<Diagnosis | undefined> {
  const { teaching } = judge.problem;
  const probed = await probe(judge, program, suite);
  const results = [...new Map([...knownFailures, ...probed].map((r) => [r.args, r])).values()];

  if (results.every((result) => actualOf(result) !== undefined)) {
    const generic = genericDiagnosis(
      // Where several answers are right, any of them counts as the expected one.
      results.map((result) => ({
        expected: result.expected,
        actual: result.verdict === 'wrong-answer' ? result.actual : result.expected,
        nothing: result.verdict === 'wrong-answer' && result.nothing,
      })),
      teaching && impossibleOf(teaching),
      languageOfProgram(program),
    );
    if (generic) return generic;
  }
  // A constant agrees by luck with any mistake that mostly gives up.
  if (new Set(results.map(behaviour)).size === 1) return undefined;

  const failed = results.filter(isFailed);
  const passed = results.filter(({ verdict }) => verdict === 'accepted');
  if (failed.length < SEVERAL && passed.length < MANY_PASSED) return undefined;

  const matches = [];
  for (const mistake of teaching?.mistakes ?? []) {
    if (mistake.verdict !== knownFailures[0].verdict) continue;
    if (mistake.language && mistake.language !== languageOfProgram(program)) continue;
    const misses = await missesOf(judge, mistake, program, failed, passed);
    if (misses !== undefined) matches.push({ mistake, misses });
  }
  const [best, next] = matches.sort((a, b) => a.misses - b.misses);
  if (!best || best.misses === next?.misses) return undefined;
  return {
    id: best.mistake.id,
    hint: hintWithBasis(best.mistake.hint, failed.length, best.misses),
  };
}

/** A hint speaks flatly of its own mistake, which the user's program only resembles. */
export function hintWithBasis(hint: string, failed: number, misses: number): string {
  const share = `${numeral(failed - misses)} of the ${numeral(failed)} failures`;
  const matched =
    misses > 0 ? share : failed > 1 ? `all ${numeral(failed)} failures` : 'the one failure';
  return `A common mistake would explain ${matched} seen. If it is the cause: ${hint}`;
}

async function probe(judge: Judge, program: Program, suite: SizedCase[]) {
  let allowance = PROBE_WORK;
  const probes = [...suite.keys()]
    .sort((a, b) => suite[a].work - suite[b].work)
    .filter((index) => (allowance -= suite[index].work + suite[index].args.length / 10) >= 0)
    // Back in suite order: if the budget ends early, the small inputs have told the most.
    .sort((a, b) => a - b)
    .map((index) => suite[index]);

  const results: CaseResult[] = [];
  let budget = USER_BUDGET;
  for await (const result of judgeCases(judge, program, probes, { gasLimit: GAS_LIMIT, lead: 4 })) {
    // Running into this lower limit, like having no verdict, says nothing about the answer.
    if (result.verdict !== 'time-limit' && result.verdict !== 'unjudged')
      results.push({ ...result, log: '' });
    if ((budget -= result.gas) < 0) break;
  }
  return results;
}

/** On how many failed cases the mistake behaves differently. Nothing if it is ruled out. */
async function missesOf(
  judge: Judge,
  mistake: Mistake,
  { runtime }: Program,
  failed: CaseResult[],
  passed: CaseResult[],
): Promise<number | undefined> {
  const { spec } = judge.problem;
  const program = await compile(mistakenSolution(spec, mistake), spec.calling, judge);
  const cases = [...failed, ...passed].map((users) => ({
    args: users.args,
    expected: users.expected,
    users,
  }));
  let misses = 0;
  for await (const { users, ...own } of judgeCases(judge, program, cases, { lead: 2 })) {
    if (users.verdict === 'accepted') {
      if (own.verdict !== 'accepted') return undefined;
    } else if (!behavesAlike(users, own, runtime === program.runtime)) misses++;
    if (misses > (1 - AGREEMENT) * failed.length) return undefined;
  }
  return misses;
}
