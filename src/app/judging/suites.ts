/** How the judge worker comes by the catalogue's hidden cases. */
import { JudgeFault } from '../../../judge/base/fault.ts';
import type { OnProgress, SuiteCase } from '../../../judge/problem/oracle.ts';
import type { Problem } from '../../../judge/problem/problem.ts';
import { hashCases, isLocked, packSuite, unpackSuite } from '../../../judge/problem/suite.ts';
import { readCached, writeCached } from '../../storage/cache.ts';

/** Makes cases on another thread, so that Run need not wait for them. */
export interface Maker {
  suite(onProgress: OnProgress): Promise<string>;
  large(group: string): Promise<SuiteCase>;
}

const mismatch = () => new JudgeFault('The generated cases do not match this problem’s lock file.');

/** The maker's side: the suite, packed. */
export async function makeSuite(problem: Problem, onProgress?: OnProgress): Promise<string> {
  const suite = await problem.oracle.suite(onProgress);
  if (!isLocked(problem, suite)) throw mismatch();
  return packSuite(suite);
}

export async function makeLarge({ oracle }: Problem, group: string): Promise<SuiteCase> {
  const { make, hash } = oracle.large!.find((one) => one.group === group)!;
  const made = await make();
  if (hashCases([made]) !== hash) throw mismatch();
  return made;
}

/** Shared by all who ask meanwhile, and held until another problem's is wanted. */
let latest: { id: string; suite: Promise<SuiteCase[]>; onProgress?: OnProgress } | undefined;

async function loadSuite(problem: Problem, maker: Maker, onProgress: OnProgress) {
  const { id } = problem.spec;
  const stored = unpackSuite(problem, await readCached('suites', id));
  if (stored) return stored;
  const text = await maker.suite(onProgress);
  void writeCached('suites', id, text);
  return unpackSuite(problem, text)!;
}

/** The same problem, whose suite comes from the cache or the maker. Large cases are never kept. */
export function withCachedSuite(problem: Problem, maker: Maker): Problem {
  const { spec, oracle } = problem;
  function suite(onProgress?: OnProgress): Promise<SuiteCase[]> {
    if (latest?.id !== spec.id) {
      const loading: typeof latest = {
        id: spec.id,
        suite: loadSuite(problem, maker, (done, total) => loading!.onProgress?.(done, total)),
      };
      loading.suite.catch(() => latest === loading && (latest = undefined));
      latest = loading;
    }
    latest.onProgress = onProgress ?? latest.onProgress;
    return latest.suite;
  }
  const large = oracle.large?.map((one) => ({ ...one, make: () => maker.large(one.group) }));
  return { ...problem, oracle: { ...oracle, suite, large } };
}
