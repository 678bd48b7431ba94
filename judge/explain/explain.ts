import type { Judge } from '../judging/judge.ts';
import type { FailedCase } from '../judging/verdict.ts';
import type { Solution } from '../languages/language.ts';
import { compile } from '../languages/programs.ts';
import type { SuiteCase } from '../problem/oracle.ts';
import { diagnose } from './diagnose.ts';
import type { Explanation } from './explanation.ts';
import { growth } from './growth.ts';
import { prove } from './prove.ts';
import { reduce } from './reduce.ts';

/** The last steps of a reduction are cheap to run, and are further evidence for a diagnosis. */
const STEPS_KEPT = 4;

/**
 * Works out why a case failed. `onPart` gets each part as soon as it is known. The diagnosis and the
 * growth of cost come from other cases, so they need the `suite`.
 */
export async function explain(
  judge: Judge,
  solution: Solution,
  failure: FailedCase,
  suite?: SuiteCase[],
  onPart?: (part: Explanation) => void,
): Promise<Explanation> {
  const { problem } = judge;
  const program = await compile(solution, problem.spec.calling, judge);
  const explanation: Explanation = {};
  function found(part: Explanation): void {
    Object.assign(explanation, part);
    onPart?.(part);
  }

  if (failure.verdict === 'time-limit') {
    if (suite) found({ growth: await growth(judge, solution, suite, failure) });
  } else if (failure.verdict !== 'memory-limit') {
    let steps: FailedCase[] = [];
    const keep = (step: FailedCase) => (steps = [...steps, step].slice(-STEPS_KEPT));
    const reduction = await reduce(judge, program, failure, keep);
    const originalProof = reduction?.steps ? prove(problem, failure, solution.language) : undefined;
    found({
      reduction,
      proof: prove(problem, reduction?.result ?? failure, solution.language),
      originalProof,
    });
    if (suite) found({ diagnosis: await diagnose(judge, program, suite, [failure, ...steps]) });
  }
  return explanation;
}
