import { changesBetween } from '../../../judge/explain/bugs/changes.ts';
import { findBugs } from '../../../judge/explain/bugs/find.ts';
import { type Finding, withMistake } from '../../../judge/explain/bugs/finding.ts';
import { submit } from '../../../judge/judging/judge.ts';
import { failedCaseOf } from '../../../judge/judging/verdict.ts';
import type { Language } from '../../../judge/languages/language.ts';
import { exitFor } from '../exit.ts';
import { reportFailure } from '../failure.ts';
import { type Opening, openProblem, readSolution } from '../inputs.ts';
import { withPool } from '../node-pool.ts';
import { headline } from '../results.ts';
import { type Line, print, printJson } from '../terminal.ts';

const MOST_FINDINGS = 3;

export const explain = (
  id: string,
  file: string,
  { language, json, ...opening }: Opening & { language?: Language; json?: boolean },
) =>
  withPool(async (pool) => {
    const problem = await openProblem(id, opening);
    const solution = await readSolution(file, language);
    const [bench, suite] = [{ problem, pool }, await problem.oracle.suite()];
    const report = await submit(bench, solution, suite);
    const { verdict } = report;
    if (!json) print(headline(verdict, '', problem.spec));
    const { fields, explanation } =
      verdict === 'accepted'
        ? {}
        : await reportFailure(bench, solution, report.failure, { suite, json });

    const failure = failedCaseOf(report);
    const { found = [], tried } = failure
      ? await findBugs(bench, solution, failure, suite, { reduced: explanation?.reduction?.result })
      : {};
    const findings = withMistake(found, explanation?.diagnosis).slice(0, MOST_FINDINGS);
    if (json)
      printJson({
        verdict,
        failure: fields,
        findings: findings.map(({ moment, ...told }) => told),
        tried,
      });
    else if (tried) print(...reportLines(found.slice(0, MOST_FINDINGS), tried, solution.source));
    return exitFor(verdict);
  });

/** A known mistake is not among these, as it has been printed with the failure. */
function reportLines(found: Finding[], tried: string, source: string): Line[] {
  if (found.length === 0) return [`\nNothing more was found. ${tried}`];
  return [
    [['bold', '\nFindings']],
    ...found.flatMap((one, at) => findingLines(one, at, source)),
    ...(found.some(({ fixed }) => fixed) ? [] : [`  No repair was found. ${tried}`]),
  ];
}

const COLOURS = { '+': 'green', '-': 'red', ' ': 'dim' } as const;

const findingLines = ({ text, fixed }: Finding, index: number, source: string): Line[] => [
  `  ${index + 1}. ${text}`,
  ...(fixed ? changesBetween(source, fixed) : [])
    .flat()
    .map(({ sign, text }): Line => [[COLOURS[sign], `     ${sign} ${text}`]]),
];
