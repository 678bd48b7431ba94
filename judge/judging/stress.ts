import { Refusal } from '../base/fault.ts';
import type { Solution } from '../languages/language.ts';
import { compile } from '../languages/programs.ts';
import { type Case, has } from '../problem/oracle.ts';
import type { Problem } from '../problem/problem.ts';
import { asCompileFailure, type Judge, judgeCases } from './judge.ts';
import { type Conclusion, endedBy } from './verdict.ts';

/** After this many seeds in a row with nothing new, the generators have run dry. */
const BARREN_SEEDS = 5;

/** Past this many characters, remembered inputs are forgotten. Repeats are then merely possible. */
const MEMORY = 5e7;

export interface StressOptions {
  /** The first seed. Each round of cases uses the next. */
  seed: number;
  cases?: number;
  /** It ends sooner, once the program has used this much. */
  gas?: number;
}

/** `exhausted` says that the generators ran dry first. */
export type StressReport = { seed: number; passed: number; exhausted?: boolean } & Conclusion;

/** Judges cases that the suite lacks, until one fails, enough have passed, or it is aborted. */
export async function stress(
  judge: Judge,
  solution: Solution,
  suite: Case[],
  { seed, cases = Infinity, gas = Infinity }: StressOptions,
  onPassed?: (passed: number) => void,
): Promise<StressReport> {
  let passed = 0;
  try {
    const program = await compile(solution, judge.problem.spec.calling, judge);
    const fresh = freshCases(judge.problem, suite, seed);
    for await (const { group, work, ...result } of judgeCases(judge, program, fresh, {
      lead: 32,
    })) {
      if (result.verdict !== 'accepted') {
        return { ...endedBy(result, group), seed, passed };
      }
      passed++;
      onPassed?.(passed);
      gas -= result.gas;
      if (passed >= cases || gas <= 0) break;
    }
  } catch (error) {
    return { verdict: 'compile-error', seed, passed, failure: asCompileFailure(error) };
  }
  return { verdict: 'accepted', seed, passed, exhausted: passed < cases && gas > 0 };
}

async function* freshCases({ spec, oracle }: Problem, suite: Case[], firstSeed: number) {
  if (!has(oracle, 'generate', 'solve')) {
    throw new Refusal(
      'Fresh cases need a generator and a reference, and this problem lacks one. Give a brute force and a generator.',
    );
  }
  if (spec.exhaustive) return;
  const inSuite = new Set(suite.map(({ args }) => args));
  const tried = new Set<string>();
  let remembered = 0;

  for (let seed = firstSeed, barren = 0; barren < BARREN_SEEDS; seed++) {
    const round = [...(await oracle.generate(seed))]
      .filter(([args]) => !inSuite.has(args) && !tried.has(args))
      .sort(([a], [b]) => a.length - b.length);
    barren = round.length === 0 ? barren + 1 : 0;
    if (remembered > MEMORY) {
      tried.clear();
      remembered = 0;
    }
    for (const [args, group] of round) {
      tried.add(args);
      remembered += args.length;
      yield { ...(await oracle.solve(args)), group };
    }
  }
}
