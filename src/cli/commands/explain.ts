import { changesBetween } from '../../../judge/explain/bugs/changes.ts';
import { findBugs } from '../../../judge/explain/bugs/find.ts';
import { type Finding, withMistake } from '../../../judge/explain/bugs/finding.ts';
import { submit } from '../../../judge/judging/judge.ts';
import { failedCaseOf } from '../../../judge/judging/verdict.ts';
import type { Language } from '../../../judge/languages/language.ts';
import { exitFor } from '../exit.ts';
import { reportFailure } from '../failure.ts';
import { openProblem, readSolution } from '../inputs.ts';
import { withPool } from '../node-pool.ts';
import { headline } from '../results.ts';
import { type Line, print, printJson } from '../terminal.ts';

const MOST_FINDINGS = 3;

export const explain = (
  id: string,
  file: string,
  { language, json }: { language?: Language; json?: boolean },
) =>
  withPool(async (pool) => {
    const problem = await openProblem(id);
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
    else if (findings.length > 0)
      print(
        [['bold', '\nFindings']],
        ...findings.flatMap((one, at) => findingLines(one, at, solution.source)),
      );
    else if (tried) print(`\nNothing more was found. ${tried}`);
    return exitFor(verdict);
  });

const COLOURS = { '+': 'green', '-': 'red', ' ': 'dim' } as const;

const findingLines = ({ text, fixed }: Finding, index: number, source: string): Line[] => [
  `  ${index + 1}. ${text}`,
  ...(fixed ? changesBetween(source, fixed) : [])
    .flat()
    .map(({ sign, text }): Line => [[COLOURS[sign], `     ${sign} ${text}`]]),
];
