/** Runs the aimed cases. The limits were set for the suite, so being slow on one of these is no failure. */
import { largest } from '../../base/sequences.ts';
import type { Case } from '../../problem/oracle.ts';
import { type CaseResult, type FailedCase, isFailed } from '../verdict.ts';
import type { Round } from './cases.ts';

type Judge = (cases: (Case & { callLimit?: number })[], lead: number) => AsyncIterable<CaseResult>;

/** A case is far too small to explain its cost if no hidden one of this many times its length took this share of it. */
const ENDLESS = { length: 4, least: 100, share: 1 / 20 };

/** What the judge's own work on a run costs, in gas. */
const PRICES = { run: 5e5, character: 400 };

const ranOut = ({ verdict }: CaseResult): boolean =>
  verdict === 'time-limit' || verdict === 'memory-limit';

/** `hidden` is what each case of the suite cost. A case that is left out counts in neither number. */
export async function judgeAimed(
  rounds: Round[],
  judge: Judge,
  hidden: { args: string; gas: number }[],
): Promise<{ passed: number; total: number; failure?: FailedCase }> {
  let [passed, total] = [0, rounds.flatMap(({ cases }) => cases).length];
  let hasRetried = false;

  /** One run that seems endless is given the whole limit, and fails if it uses that up. */
  async function retried(result: CaseResult, callLimit: number): Promise<CaseResult | undefined> {
    const longest = ENDLESS.length * Math.max(ENDLESS.least, result.args.length);
    const usual = largest(hidden.map(({ args, gas }) => (args.length <= longest ? gas : 0)));
    if (hasRetried || result.args.length > 1000 || usual > ENDLESS.share * callLimit) return;
    hasRetried = true;
    for await (const whole of judge([{ args: result.args, expected: result.expected }], 1))
      return whole;
  }

  for (const { cases, callLimit, budget, mayBeEndless, lead } of rounds) {
    let [spent, left] = [0, cases.length];
    const trials = cases.map(({ args, expected }) => ({ args, expected, callLimit }));
    for await (const tried of judge(trials, lead)) {
      const { callLimit: _, ...first } = tried as CaseResult & { callLimit?: number };
      const result = !ranOut(first) ? first : mayBeEndless && (await retried(first, callLimit));
      if (result && isFailed(result)) return { passed, total, failure: result };
      if (result && result.verdict === 'accepted') passed++;
      else total--;
      left--;
      if ((spent += first.gas + PRICES.run + PRICES.character * first.args.length) > budget) break;
    }
    total -= left;
  }
  return { passed, total };
}
