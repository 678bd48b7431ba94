/** Proves that a problem's parts agree with one another, and decides how much of that a lock spares. */
import type { JsonText } from '../base/json.ts';
import { counted } from '../base/text.ts';
import type { Judge } from '../judging/judge.ts';
import { DEFAULT_LANGUAGE, gasLimitOf, LANGUAGE_IDS } from '../languages/language.ts';
import type { Lock } from '../problem/definition.ts';
import type { SuiteCase } from '../problem/oracle.ts';
import type { Problem } from '../problem/problem.ts';
import { readStatement } from '../problem/statement.ts';
import { hashSuite, outlineOf } from '../problem/suite.ts';
import { hashLarge, proveExamples, proveTypes, proveValid } from './cases.ts';
import { type Check, insist, notingIn, type RunCheck } from './checks.ts';
import { proveProofs } from './explanations.ts';
import { judgementOf } from './judgement.ts';
import { proveLabels } from './labels.ts';
import { deriveLimits, hasOwnLimit } from './limits.ts';
import { digestOfLabels, digestsOf, showLock, whyStale, whyVerdictsStale } from './lock.ts';
import { provePrograms, proveStarter, spotCases, spotCheck } from './programs.ts';
import { remembering } from './remember.ts';

export interface VerifyOptions {
  /** The digest of the problem's code as it is now. */
  sources: string;
  stored?: Lock;
  /**
   * `full` proves everything. `changes` proves only what the stored lock no longer speaks for.
   * `quick` insists on a lock that stands, and spot-checks it.
   */
  depth?: 'full' | 'changes' | 'quick';
}

export interface Verification {
  checks: Check[];
  /** What the lock file should hold. Absent unless every other check passed. */
  lock?: Lock;
}

/** The parts of a lock that are about the cases, and those that are about the programs. */
type OfCases = Pick<Lock, 'hash' | 'cases' | 'large' | 'sources' | 'judgement'>;
type OfPrograms = Omit<Lock, keyof OfCases>;

const ADVICE = 'If that is intended, run frontier verify --update';

export async function verify(
  given: Judge,
  { sources, stored, depth = 'full' }: VerifyOptions,
): Promise<Verification> {
  const judge = remembering(given);
  const { problem } = judge;
  const checks: Check[] = [];
  const check = notingIn(checks);
  const stale = whyStale(problem, sources, stored);
  /** `areBuilt` says that the solutions have been judged, so that their programs are at hand. */
  async function conclude(proved: Lock, areBuilt = false): Promise<Verification> {
    const lock = { ...proved, labels: digestOfLabels(problem) };
    const hasFailed = () => checks.some(({ ok }) => !ok);
    if (!hasFailed() && (depth === 'full' || lock.labels !== stored?.labels))
      await proveLabels(judge, check, areBuilt);
    if (hasFailed()) return { checks };
    await check('lock', () => proveCurrent(lock, stored, stale));
    return { checks, lock };
  }

  await check('statement', () => proveStatement(problem));
  if (depth === 'changes' && !whyVerdictsStale(problem, sources, stored)) return conclude(stored!);
  if (depth === 'quick' && stale)
    return { checks: [...checks, { name: 'lock', ok: false, detail: `${stale} ${ADVICE}.` }] };

  const areCasesTrusted = depth === 'changes' && stored?.sources === sources;
  const proved = areCasesTrusted
    ? { suite: await problem.oracle.suite(), ofCases: stored }
    : await proveCases(problem, sources, check);
  if (!proved) return { checks };
  const { suite, ofCases } = proved;

  const isAsBefore = ofCases.hash === stored?.hash && ofCases.judgement === stored.judgement;
  if (depth === 'quick' && !isAsBefore) return conclude({ ...stored!, ...ofCases });
  const trusted = depth !== 'full' && isAsBefore ? stored : undefined;
  const spot = trusted && !areCasesTrusted ? spotCases(problem, suite, trusted) : undefined;
  const ofPrograms = await proveLanguages(judge, suite, check, trusted, spot);
  return conclude({ ...ofCases, ...ofPrograms }, !trusted);
}

async function proveCases(problem: Problem, sources: string, check: RunCheck) {
  const { oracle } = problem;
  let generated: Map<JsonText, string> | undefined;
  const proveHeld = async () => proveValid(problem, (generated = await oracle.generate?.(0)));
  if (!(await check('cases', proveHeld))) return undefined;
  let large: Lock['large'];
  const proveLarge = async () => {
    large = await hashLarge(problem);
    return `${counted(oracle.large!.length, 'case')}, all valid`;
  };
  if (oracle.large?.length && !(await check('large cases', proveLarge))) return undefined;

  const suite = await oracle.suite(undefined, generated);
  await check('examples', () => proveExamples(problem, suite));
  await check('types', () => proveTypes(problem, suite));
  await check('proofs', () => proveProofs(problem, suite));
  const ofCases: OfCases = {
    hash: hashSuite(suite, Object.values(large ?? {})),
    cases: outlineOf(oracle, suite).length,
    large,
    sources,
    judgement: await judgementOf(oracle, suite),
  };
  return { suite, ofCases };
}

/** `trusted` was proved on the same cases and checker. A language that it still speaks for is run only on `spot`, if at all. */
async function proveLanguages(
  judge: Judge,
  suite: SuiteCase[],
  check: RunCheck,
  trusted: Lock | undefined,
  spot: SuiteCase[] | undefined,
): Promise<OfPrograms> {
  const { problem } = judge;
  const { spec } = problem;
  const gasLimits: Record<string, number> = {};
  const leftOut: Record<string, string[]> = {};
  const leaving = (names: Lock['leftOut']): Judge => ({
    ...judge,
    problem: { ...problem, spec: { ...spec, leftOut: names } },
  });
  const languages: Lock['languages'] = {};
  let heaviest = trusted?.heaviest ?? 0;

  // The default language comes first, as the others' limits follow from it.
  for (const language of new Set([DEFAULT_LANGUAGE, ...LANGUAGE_IDS])) {
    const before = trusted?.languages[language];
    if (hasOwnLimit(problem, language)) {
      const stands =
        trusted?.heaviest === heaviest &&
        trusted.gasLimits?.[language] &&
        before?.programs === digestsOf(problem, language, trusted.gasLimits).programs;
      const limits = stands
        ? { gasLimit: trusted.gasLimits![language], leftOut: trusted.leftOut?.[language] ?? [] }
        : await deriveLimits(leaving({}), suite, language, heaviest);
      gasLimits[language] = limits.gasLimit;
      if (limits.leftOut.length > 0) leftOut[language] = limits.leftOut;
    }
    const digests = digestsOf(problem, language, gasLimits);
    const gasLimit = gasLimitOf({ ...spec, gasLimits }, language);
    const proving = { judge: leaving(leftOut), suite, language, gasLimit, check };

    if (before?.programs === digests.programs) {
      languages[language] = { ...digests, witnesses: before.witnesses };
      if (spot) await spotCheck(proving, spot, before.witnesses);
      else if (before.starter !== digests.starter) await proveStarter(proving);
    } else {
      const proved = await provePrograms(proving);
      languages[language] = { ...digests, witnesses: proved.witnesses };
      heaviest = proved.heaviest ?? heaviest;
    }
  }
  const unlessEmpty = <T extends object>(table: T) =>
    Object.keys(table).length > 0 ? table : undefined;
  return { heaviest, gasLimits: unlessEmpty(gasLimits), leftOut: unlessEmpty(leftOut), languages };
}

function proveCurrent(lock: Lock, stored?: Lock, stale?: string): string {
  insist(!stored || lock.hash === stored.hash, `The suite has changed. ${ADVICE}.`);
  insist(stored && !stale, `${stale} ${ADVICE}.`);
  insist(
    showLock(lock) === showLock(stored),
    `No digest has moved, but what was measured is not what the lock holds. ${ADVICE} --all.`,
  );
  return `${counted(lock.cases, 'case')}, ${lock.hash.slice(0, 12)}`;
}

function proveStatement({ spec }: Problem): string {
  const { story, hints } = readStatement(spec.statement);
  insist(
    /too\s+slow/.test(story) || !spec.solutions.some(({ tooSlow }) => tooSlow),
    'A shown solution is ruled out, so the story must say what is "too slow".',
  );
  return counted(hints.length, 'hint');
}
