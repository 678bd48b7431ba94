import type { Complexity } from '../../../judge/explain/complexity/complexity.ts';
import { type Judge, submit } from '../../../judge/judging/judge.ts';
import type { Costs } from '../../../judge/judging/verdict.ts';
import type { Solution } from '../../../judge/languages/language.ts';
import type { Spec } from '../../../judge/problem/spec.ts';

/** The page has only folded costs, and the measurement needs those of each case. */
let lastAccepted: { key: string; costs: Costs } | undefined;

const keyOf = ({ id, suiteHash }: Spec, { language, source }: Solution): string =>
  [id, suiteHash, language, source].join('\n');

export function noteAccepted(spec: Spec, solution: Solution, costs: Costs): void {
  lastAccepted = { key: keyOf(spec, solution), costs };
}

/** An older submission is judged again, so that it gets the same answer as a new one, or none if it now fails. */
export async function complexityOf(
  judge: Judge,
  solution: Solution,
  onPart: (complexity: Complexity) => void,
): Promise<Complexity | undefined> {
  const { spec, oracle } = judge.problem;
  let costs = lastAccepted?.key === keyOf(spec, solution) ? lastAccepted.costs : undefined;
  const [{ measureComplexity }, suite] = await Promise.all([
    import('../../../judge/explain/complexity/measure.ts'),
    oracle.suite(),
  ]);
  if (!costs) {
    const report = await submit(judge, solution, suite);
    if (report.verdict !== 'accepted') return undefined;
    costs = report.costs;
  }
  return measureComplexity(judge, solution, { suite, costs }, onPart);
}
