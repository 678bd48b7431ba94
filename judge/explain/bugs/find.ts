/** Finds the bug in a failed program, with nothing but runs. See docs/bug-finder.md. */
import { counted } from '../../base/text.ts';
import type { Judge } from '../../judging/judge.ts';
import { type FailedCase, remarkOn } from '../../judging/verdict.ts';
import type { Solution } from '../../languages/language.ts';
import { compile } from '../../languages/programs.ts';
import { prepared, runtimeFor } from '../../languages/runtimes.ts';
import type { SuiteCase } from '../../problem/oracle.ts';
import { tellApproach } from './approach.ts';
import { goesAstray } from './astray.ts';
import { crashAmong, crashOf } from './crash.ts';
import { editsFor } from './crash-edits.ts';
import { bestFirst, type DebugSession, type Finding } from './finding.ts';
import { strayIndex } from './indices.ts';
import { tellInert } from './inert.ts';
import { coverageOf, panelOf, sizesOf } from './panel.ts';
import { nearestRepair } from './partial.ts';
import { searchRepair } from './repair.ts';
import { isAboutCost, survey } from './survey.ts';
import { tellCoverage, tellPartial, tellRepair, tellTrap } from './tell-edits.ts';
import { alsoWrong, lookIntoCost } from './too-slow.ts';
import { panelForDrafts } from './trials.ts';
import { missingChecks, splitsOf, whenItFails } from './when.ts';

export interface Findings {
  /** Best first. */
  found: Finding[];
  /** What was tried. It is there once the search has ended. */
  tried?: string;
}

export interface Options {
  /** A smaller case that fails too. */
  reduced?: FailedCase;
  /** The gas that the search for a repair may use. */
  budget?: number;
  /** Gets the list each time that it grows. */
  onFindings?(findings: Findings): void;
}

const BUDGET = 3.6e10;

/** The share of it for a program whose answers are right, and whose approach is too slow. */
const FOR_A_SLOW_APPROACH = 0.2;

export async function openDebugSession(judge: Judge, given: Solution) {
  const { calling } = judge.problem.spec;
  const solution = { ...given, source: prepared(given) };
  const open = await runtimeFor(solution.language).workbench(
    solution.language,
    calling.kind === 'function' ? calling.name : undefined,
  );
  return {
    ...judge,
    solution,
    program: await compile(solution, calling, judge),
    open,
    workbench: open(solution.source),
  };
}

export async function findBugs(
  judge: Judge,
  solution: Solution,
  failure: FailedCase,
  suite: SuiteCase[],
  { reduced, budget = BUDGET, onFindings }: Options = {},
): Promise<Findings> {
  const session: DebugSession = {
    ...(await openDebugSession(judge, solution)),
    failure,
    suite,
    budget,
  };
  let found: Finding[] = [];
  function show(finding: Finding): void {
    found = bestFirst([...found.filter(({ kind }) => kind !== finding.kind), finding]);
    onFindings?.({ found });
  }
  function note(finding: Finding | undefined): void {
    if (finding && !found.some(({ kind }) => kind === finding.kind)) show(finding);
  }

  const isSlow = isAboutCost(failure);
  const outlook = isSlow && (await lookIntoCost(session, show));
  if (outlook === 'cured') return { found, tried: 'It tried the edits that save repeated work.' };
  let crashed = await crashOf(session, reduced ?? failure);
  note(crashed?.finding);
  const surveyed = await survey(session);
  if (failure.verdict === 'wrong-answer') crashed = await crashAmong(session, surveyed.failing);
  note(crashed?.finding);
  const wrong = isSlow && alsoWrong(session, surveyed, found);
  if (wrong) show(wrong);
  else if (outlook === 'approach') session.budget *= FOR_A_SLOW_APPROACH;
  const splits = splitsOf(session, surveyed, reduced ?? failure);
  note(whenItFails(session, surveyed, splits));
  const cases = counted(
    surveyed.failing.length + surveyed.passing.length + surveyed.undecided,
    surveyed.noun,
  );
  const unobserved = session.workbench.isObservable
    ? ''
    : ' The program is too large to follow line by line.';

  const cheap = await panelOf(session, surveyed, isSlow ? [] : [reduced ?? failure]);
  if (sizesOf(cheap).failing === 0)
    return { found, tried: `It ran ${cases} and saw none fail, so it tried no edit.${unobserved}` };
  const panel = [...(await panelForDrafts(session, cheap))];
  const sizes = sizesOf(panel);
  if (sizes.failing === 0)
    return {
      found,
      tried: `It ran ${cases}. None fails in the build that edits are tried in, so it tried no edit.`,
    };
  const coverage = await coverageOf(session, panel);
  const focus = crashed?.finding.lines ?? [];
  const search = await searchRepair(
    session,
    { survey: surveyed, panel, coverage, focus },
    [
      ...(crashed ? await editsFor(session, crashed) : []),
      ...missingChecks(session, surveyed, splits),
    ],
    (scored) => note(tellTrap(session, scored, sizes)),
  );
  const { repair, partial } = search.repair
    ? { repair: search.repair }
    : await nearestRepair(session, search.steps);
  // Either names the trap that it avoids.
  const avoided = (repair ?? partial)?.edits.some(({ trap }) => trap);
  if (repair || avoided) found = found.filter(({ kind }) => kind !== 'trap');
  if (repair) note(tellRepair(session, repair));
  else if (partial) note(tellPartial(session, partial));
  // An error names its own line, and so does a profile.
  if (!repair && !partial && !isSlow && !remarkOn(failure).line)
    note(tellInert(session, coverage, sizes) ?? tellCoverage(session, coverage, sizes));
  if (!isSlow) {
    const stray = await strayIndex(session, cheap, repair?.source);
    // A crash has told of its own lines.
    if (!stray?.lines.some((line) => focus.includes(line))) note(stray);
    // It takes two more builds, and says less than a repair.
    if (!repair || !session.workbench.batching) note(await goesAstray(session, cheap));
  }
  const isHelped = found.some(
    ({ kind, changes }) => changes || kind === 'trap' || kind === 'inert',
  );
  if (failure.verdict === 'wrong-answer' && search.tried > 1 && search.isWhole && !isHelped)
    note(tellApproach(session, surveyed, reduced ?? failure, search));
  const part = search.isWhole ? '' : ' It looked at only a part of this large program.';
  const edits = search.tried > 0 ? counted(search.tried, 'small edit') : 'no edit';
  return { found, tried: `It ran ${cases}, and tried ${edits}.${part}${unobserved}` };
}
