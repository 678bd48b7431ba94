/** Proofs about what a problem shows to someone whose answer is wrong. */
import type { JsonText } from '../base/json.ts';
import { clip } from '../base/text.ts';
import { failsAlike, reduce } from '../explain/reduce.ts';
import { type Judge, run } from '../judging/judge.ts';
import { actualOf, isFailed } from '../judging/verdict.ts';
import { compile } from '../languages/programs.ts';
import { mistakenSolution } from '../languages/shown.ts';
import type { LanguageLock, Mistake } from '../problem/definition.ts';
import { solveWithEvidence } from '../problem/evidence.ts';
import { type Case, has, type SuiteCase } from '../problem/oracle.ts';
import type { Problem } from '../problem/problem.ts';
import { caseNamed } from './cases.ts';
import { insist } from './checks.ts';

const PROOFS = { first: 10, spread: 40, longestLine: 700 };

/** The first cases and the last, and some between where a proof is cheap to make. */
export function casesToRead({ teaching }: Problem, suite: SuiteCase[]): SuiteCase[] {
  const stride = teaching?.direct ? Math.ceil(suite.length / PROOFS.spread) : suite.length;
  return suite.filter((_, at) => at < PROOFS.first || (suite.length - 1 - at) % stride === 0);
}

export function proveProofs(problem: Problem, suite: SuiteCase[]): string {
  const cases = casesToRead(problem, suite);
  for (const { args } of cases) {
    const { conclusion = '' } = solveWithEvidence(problem.teaching!, JSON.parse(args));
    // A word that the input itself holds is no leak.
    const leak = conclusion.match(/undefined|NaN|\[object/g)?.find((word) => !args.includes(word));
    insist(!leak, `The proof for ${clip(args, 200)} says "${leak}".`);
    insist(
      conclusion.split('\n').every(({ length }) => length < PROOFS.longestLine),
      `The proof for ${clip(args, 200)} has a line of ${PROOFS.longestLine} characters or more.`,
    );
  }
  return `${cases.length} read whole`;
}

/** Says whether the reduction ended as minimal. One that needs many costly steps outlasts its budget. */
async function proveReduction(judge: Judge, mistake: Mistake, witness: Case): Promise<boolean> {
  const { spec, oracle } = judge.problem;
  insist(has(oracle, 'shrink', 'validate', 'solve'), 'Its inputs cannot be reduced.');
  const solution = mistakenSolution(spec, mistake);
  const resultsOf = async (inputs: JsonText[]) => {
    const report = await run(judge, solution, await Promise.all(inputs.map(oracle.solve)));
    return report.verdict === 'compile-error' ? [] : report.cases;
  };
  const [failure] = await resultsOf([witness.args]);
  insist(failure && isFailed(failure), `"${mistake.id}" passes its witness.`);
  const { result, minimal } = (await reduce(
    judge,
    await compile(solution, spec.calling, judge),
    failure,
  ))!;

  const reduced = `"${mistake.id}" reduces to ${clip(result.args, 200)}`;
  const validity = await oracle.validate(JSON.parse(result.args));
  insist(validity.kind === 'fair', `${reduced}, which is ${validity.kind}.`);
  const [again] = await resultsOf([result.args]);
  insist(
    again.verdict === 'wrong-answer' && again.actual === actualOf(result),
    `${reduced}, which does not fail in the same way again.`,
  );
  if (!minimal) return false;

  const steps = new Set<JsonText>();
  for await (const step of oracle.shrink(JSON.parse(result.args)))
    if ((await oracle.validate(step)).kind === 'fair') steps.add(JSON.stringify(step));
  steps.delete(result.args);
  const smaller = steps.size > 0 ? await resultsOf([...steps]) : [];
  insist(
    !smaller.some((step) => failsAlike(failure, step)),
    `${reduced}, but a smaller one fails.`,
  );
  return true;
}

/** Reduces the witness of each wrong answer, and says of each whether it ended as minimal. */
export async function proveReductions(
  judge: Judge,
  suite: SuiteCase[],
  witnesses: LanguageLock['witnesses'],
): Promise<boolean[]> {
  const { oracle, teaching } = judge.problem;
  const endings = [];
  for (const mistake of teaching?.mistakes ?? []) {
    if (mistake.verdict !== 'wrong-answer' || !witnesses[mistake.id]) continue;
    const witness = await caseNamed(oracle, suite, witnesses[mistake.id]);
    endings.push(await proveReduction(judge, mistake, witness));
  }
  insist(endings.length === 0 || endings.includes(true), 'No reduction ends as minimal.');
  return endings;
}
