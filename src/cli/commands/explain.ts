import { findBugs, type Findings } from '../../../judge/explain/bugs/find.ts';
import { type Finding, withMistake } from '../../../judge/explain/bugs/finding.ts';
import { submit } from '../../../judge/judging/judge.ts';
import { type FailedCase, failedCaseOf } from '../../../judge/judging/verdict.ts';
import type { Language } from '../../../judge/languages/language.ts';
import { leniencyFor, tellLeniency } from '../../../judge/own/compare.ts';
import type { Spec } from '../../../judge/problem/spec.ts';
import { reportComplexity } from '../complexity.ts';
import { EXIT, exitFor } from '../exit.ts';
import { faultIn, reportFailure } from '../failure.ts';
import { type Opening, openProblem, readSolution } from '../inputs.ts';
import { withPool } from '../node-pool.ts';
import { headline, warningLines } from '../results.ts';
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
    const [judge, suite] = [{ problem, pool }, await problem.oracle.suite()];
    const report = await submit(judge, solution, suite);
    const { verdict, warnings } = report;
    if (!json) print(headline(verdict, '', problem.spec), ...warningLines(warnings));
    if (report.verdict === 'accepted')
      return reportComplexity(judge, solution, { suite, ...report }, json);
    const {
      fields,
      explanation,
      fault: earlierFault,
    } = await reportFailure(judge, solution, report.failure, { suite, json });

    const failure = failedCaseOf(report);
    const doubt = failure && doubtAbout(problem.spec, failure);
    let search: Findings = { found: [] };
    const onFindings = (sofar: Findings) => (search = sofar);
    const reduced = explanation?.reduction?.result;
    const fault =
      failure && !doubt
        ? await faultIn('looking for the bug', () =>
            findBugs(judge, solution, failure, suite, { reduced, onFindings }).then(onFindings),
          )
        : undefined;
    const findings = withMistake(search.found, explanation?.diagnosis).slice(0, MOST_FINDINGS);
    if (json)
      printJson({
        verdict,
        failure: fields,
        findings: findings.map(({ moment, changes, ...told }) => told),
        tried: doubt ?? search.tried,
        fault,
        warnings,
      });
    else if (doubt) print(`\n${doubt}`);
    else if (search.tried || search.found.length > 0) print(...reportLines(search));
    return (fault ?? earlierFault) === undefined ? exitFor(verdict) : EXIT.fault;
  });

/** Where only order or decimals differ, the finder would "repair" code that may be right. */
function doubtAbout({ own, calling }: Spec, failure: FailedCase): string | undefined {
  if (!own?.isAdjustable || !own.comparison || failure.verdict !== 'wrong-answer') return undefined;
  const leniency = leniencyFor(calling, own.comparison, failure.actual, failure.expected);
  return (
    leniency &&
    `No bug was looked for, as the answer may be right. ${tellLeniency(leniency, calling)}`
  );
}

/** A known mistake is not among these, as it has been printed with the failure. */
function reportLines({ found, tried }: Findings): Line[] {
  if (found.length === 0) return [`\nNothing more was found. ${tried}`];
  return [
    [['bold', '\nFindings']],
    ...found.slice(0, MOST_FINDINGS).flatMap(findingLines),
    ...(!tried || found.some(({ fixed }) => fixed) ? [] : [`  No repair was found. ${tried}`]),
  ];
}

const COLOURS = { '+': 'green', '-': 'red', ' ': 'dim' } as const;

const findingLines = ({ text, changes = [] }: Finding, index: number): Line[] => [
  `  ${index + 1}. ${text}`,
  ...changes.flatMap((lines, at) => [
    ...(at > 0 ? ['       ⋮'] : []),
    ...lines.map(({ sign, text }): Line => [[COLOURS[sign], `     ${sign} ${text}`]]),
  ]),
];
