import { numeral } from '../base/text.ts';
import { type Judge, judgeCases } from '../judging/judge.ts';
import { spread } from '../judging/spread.ts';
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
import { fieldsOf } from '../problem/calling.ts';
import type { Mistake } from '../problem/definition.ts';
import type { SizedCase } from '../problem/oracle.ts';
import { impossibleOf } from '../problem/reference.ts';
import type { Program } from '../wasm/job.ts';
import type { Diagnosis } from './explanation.ts';
import { AGREEMENT, type Compared, isNearlyConstant, nearest } from './resemblance.ts';
import { genericDiagnosis, SEVERAL } from './symptoms.ts';

/** The probes are the suite's smallest cases, up to this much work in all. */
const PROBE_WORK = 60_000;
const USER_BUDGET = 5e9;
const GAS_LIMIT = 2e9;

/** A looser match is judged on this many cases, once a mistake has shared a quarter of the first failures. */
const SAMPLE = { cases: 1000, first: 40, share: 0.25, gas: 1e9 };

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
  if (isNearlyConstant(results, behaviour)) return undefined;

  const failed = results.filter(isFailed);
  const passed = results.filter(({ verdict }) => verdict === 'accepted');
  if (failed.length < SEVERAL && passed.length < MANY_PASSED) return undefined;

  const mistakes = (teaching?.mistakes ?? []).filter(
    ({ verdict, language = languageOfProgram(program) }) =>
      verdict === knownFailures[0].verdict && language === languageOfProgram(program),
  );
  const matches = [];
  for (const mistake of mistakes) {
    const misses = await missesOf(judge, mistake, program, failed, passed);
    if (misses !== undefined) matches.push({ mistake, misses });
  }
  const [best, next] = matches.sort((a, b) => a.misses - b.misses);
  if (!best) return closeMistake(judge, mistakes, program, probed);
  if (best.misses === next?.misses) return undefined;
  const { id, hint } = best.mistake;
  const told = (text: string) => hintWithBasis(text, failed.length, best.misses);
  if (best.misses > 0) return { id, hint: told(hint), fit: 'close' };
  const [firstSentence] = hint.split(/(?<=\.) /);
  return { id, hint: told(hint), fit: 'exact', symptom: told(firstSentence) };
}

/** For a program that has a known mistake in another form, or with a second one. */
async function closeMistake(
  judge: Judge,
  mistakes: Mistake[],
  program: Program,
  probed: CaseResult[],
): Promise<Diagnosis | undefined> {
  const sample = spread(probed).slice(0, SAMPLE.cases);
  const failed = sample.filter(isFailed);
  // Each language has its own errors, so any two are alike, which tells too little here.
  if (failed.length < SEVERAL || mistakes[0]?.verdict !== 'wrong-answer') return undefined;
  const inOrder = [...failed, ...sample.filter((result) => !isFailed(result))];
  const compared = [];
  for (const mistake of mistakes) {
    const cases: Compared[] = [];
    for await (const one of compare(judge, mistake, program, inOrder, SAMPLE.gas)) {
      if (cases.push(one) !== Math.min(failed.length, SAMPLE.first)) continue;
      if (cases.filter(({ isShared }) => isShared).length < SAMPLE.share * cases.length) break;
    }
    if (cases.length === sample.length) compared.push({ mistake, cases });
  }
  const found = nearest(compared);
  if (!found) return undefined;
  const { mistake, shared, order } = found;
  const name = order && Object.keys(fieldsOf(judge.problem.spec.calling))[order.at];
  const lead = order
    ? `Where \`${name}\` is in ${order.way} order, your program fails as a common mistake does.`
    : `Your program is close to a common mistake, which gives the same wrong answer in ${numeral(shared)} of the ${numeral(failed.length)} failures compared.`;
  return { id: mistake.id, hint: `${lead} If that is the cause: ${mistake.hint}`, fit: 'close' };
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

/** Runs a mistake on the cases that the user's program has been run on, while the `budget` lasts. */
async function* compare(
  judge: Judge,
  mistake: Mistake,
  { runtime }: Program,
  results: CaseResult[],
  budget = Infinity,
): AsyncGenerator<Compared> {
  const { spec } = judge.problem;
  const program = await compile(mistakenSolution(spec, mistake), spec.calling, judge);
  const cases = results.map((users) => ({ args: users.args, expected: users.expected, users }));
  const options = { lead: 2, ...(budget < Infinity && { gasLimit: budget }) };
  for await (const { users, ...own } of judgeCases(judge, program, cases, options)) {
    if ((budget -= own.gas) <= 0) return;
    const wrong = isFailed(users) ? behaviour(users) : undefined;
    const mistakeFails = own.verdict !== 'accepted';
    const isShared = wrong !== undefined && behavesAlike(users, own, runtime === program.runtime);
    yield { args: users.args, wrong, mistakeFails, isShared };
  }
}

/** On how many failed cases the mistake behaves differently. Nothing if it is ruled out. */
async function missesOf(
  judge: Judge,
  mistake: Mistake,
  program: Program,
  failed: CaseResult[],
  passed: CaseResult[],
): Promise<number | undefined> {
  let misses = 0;
  for await (const one of compare(judge, mistake, program, [...failed, ...passed])) {
    if (one.wrong === undefined && one.mistakeFails) return undefined;
    if (one.wrong !== undefined && !one.isShared) misses++;
    if (misses > (1 - AGREEMENT) * failed.length) return undefined;
  }
  return misses;
}
