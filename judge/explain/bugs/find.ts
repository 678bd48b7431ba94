/** Finds the bug in a failed program, with nothing but runs. See docs/bug-finder.md. */
import { counted } from '../../base/text.ts';
import type { Bench } from '../../judging/judge.ts';
import { type FailedCase, remarkOn } from '../../judging/verdict.ts';
import type { Solution } from '../../languages/language.ts';
import { compile, prepared, runtimeFor } from '../../languages/runtimes.ts';
import type { SuiteCase } from '../../problem/oracle.ts';
import { goesAstray } from './astray.ts';
import { endlessLoop } from './endless.ts';
import { bestFirst, type Finding, type Inquiry } from './finding.ts';
import { strayIndex } from './indices.ts';
import { coverageOf, panelOf, sizesOf } from './panel.ts';
import { searchRepair } from './repair.ts';
import { isAboutCost, survey } from './survey.ts';
import { tellBestEdits, tellCoverage, tellRepair, tellTrap } from './tell-edits.ts';
import { whereTimeGoes } from './time.ts';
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

export async function openInquiry(bench: Bench, given: Solution) {
  const { calling } = bench.problem.spec;
  const solution = { ...given, source: prepared(given) };
  const open = await runtimeFor(solution.language).workbench(
    solution.language,
    calling.kind === 'function' ? calling.name : undefined,
  );
  return {
    ...bench,
    solution,
    program: await compile(solution, calling),
    open,
    workbench: open(solution.source),
  };
}

export async function findBugs(
  bench: Bench,
  solution: Solution,
  failure: FailedCase,
  suite: SuiteCase[],
  { reduced, budget = BUDGET, onFindings }: Options = {},
): Promise<Findings> {
  const inquiry: Inquiry = { ...(await openInquiry(bench, solution)), failure, suite, budget };
  let found: Finding[] = [];
  function note(finding: Finding | undefined): void {
    if (!finding || found.some(({ kind }) => kind === finding.kind)) return;
    found = bestFirst([...found, finding]);
    onFindings?.({ found });
  }

  const isSlow = isAboutCost(failure);
  if (isSlow) note(await whereTimeGoes(inquiry));
  const surveyed = await survey(inquiry);
  const splits = splitsOf(inquiry, surveyed, reduced ?? failure);
  note(whenItFails(inquiry, surveyed, splits));
  if (isSlow) note(await endlessLoop(inquiry, failure.args));
  const cases = counted(
    surveyed.failing.length + surveyed.passing.length + surveyed.undecided,
    surveyed.noun,
  );
  const unobserved = inquiry.workbench.isObservable
    ? ''
    : ' The program is too large to follow line by line.';

  const panel = await panelOf(inquiry, surveyed, isSlow ? [] : [reduced ?? failure]);
  const sizes = sizesOf(panel);
  if (sizes.failing === 0)
    return { found, tried: `It ran ${cases} and saw none fail, so it tried no edit.${unobserved}` };
  const coverage = await coverageOf(inquiry, panel);
  const cheap = [...panel];
  const search = await searchRepair(
    inquiry,
    panel,
    coverage,
    missingChecks(inquiry, surveyed, splits),
    (scored) => note(tellTrap(inquiry, scored, sizes)),
  );
  if (search.repair) found = found.filter(({ kind }) => kind !== 'trap');
  note(
    search.repair
      ? tellRepair(inquiry, search.repair)
      : tellBestEdits(inquiry, search.scored, sizes),
  );
  // An error names its own line.
  if (!search.repair && !remarkOn(failure).line) note(tellCoverage(inquiry, coverage, sizes));
  if (!isSlow) {
    note(await strayIndex(inquiry, cheap, search.repair?.source));
    note(await goesAstray(inquiry, cheap));
  }
  const part = search.isWhole ? '' : ' It looked at only a part of this large program.';
  const edits = search.tried > 0 ? counted(search.tried, 'small edit') : 'no edit';
  return { found, tried: `It ran ${cases}, and tried ${edits}.${part}${unobserved}` };
}
