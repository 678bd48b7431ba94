import { findBugs, type Findings } from '../../../judge/explain/bugs/find.ts';
import { withMistake } from '../../../judge/explain/bugs/finding.ts';
import { submit } from '../../../judge/judging/judge.ts';
import { type FailedCase, failedCaseOf } from '../../../judge/judging/verdict.ts';
import type { Language } from '../../../judge/languages/language.ts';
import { leniencyFor, tellLeniency } from '../../../judge/own/compare.ts';
import type { Spec } from '../../../judge/problem/spec.ts';
import { reportComplexity } from '../complexity.ts';
import { EXIT, exitFor } from '../exit.ts';
import { faultIn, reportFailure } from '../failure.ts';
import { findingLines, nextFor, nextLines } from '../findings.ts';
import { type Opening, openProblem, readSolution } from '../inputs.ts';
import { withPool } from '../node-pool.ts';
import { headline, warningLines } from '../results.ts';
import { print, printJson } from '../terminal.ts';

const MOST_FINDINGS = 3;

type Options = Opening & { language?: Language; json?: boolean; hints?: number };

export const explain = (id: string, file: string, { language, json, hints, ...opening }: Options) =>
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
    } = await reportFailure(judge, solution, report.failure, { suite, json, holdsBackCause: true });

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
    const found = withMistake(search.found, explanation?.diagnosis);
    const findings = found.slice(0, MOST_FINDINGS);
    const mistake = found.find(({ kind }) => kind === 'mistake');
    const diagnosis = mistake && { ...explanation?.diagnosis, hint: mistake.text };
    const next =
      failure && !doubt ? nextFor(problem.spec, findings, reduced ?? failure, hints) : undefined;
    if (json)
      printJson({
        verdict,
        failure: { ...fields, diagnosis },
        findings: findings.map(({ moment, changes, ...told }) => told),
        next,
        tried: doubt ?? search.tried,
        fault,
        warnings,
      });
    else if (doubt) print(...findingLines(findings), `\n${doubt}`);
    else if (next) print(...findingLines(findings, search.tried), ...(await nextLines(next)));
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
