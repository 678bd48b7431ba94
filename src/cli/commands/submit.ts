import { messageOf, Refusal } from '../../../judge/fault.ts';
import * as judge from '../../../judge/judge.ts';
import type { Problem } from '../../../judge/problem.ts';
import { generateSuite } from '../../../judge/suite.ts';
import { numeral } from '../../../judge/text.ts';
import type { SubmitReport } from '../../../judge/verdict.ts';
import { exitFor } from '../exit.ts';
import { openProblem, readSolution } from '../inputs.ts';
import { withPool } from '../node-pool.ts';
import { caseJson, caseLines, compileFailureJson, headline, messageLines } from '../results.ts';
import { complain, print, printJson } from '../terminal.ts';
import { onEachSave } from '../watch.ts';

export const submit = (id: string, file: string, options: { watch?: boolean; json?: boolean }) =>
  withPool(async (pool) => {
    if (options.watch && file === '-') throw new Refusal('--watch needs a file to watch.');
    const problem = await openProblem(id);
    const first = await readSolution(file);
    const suite = generateSuite(problem);

    async function judgeOnce(solution = first, signal?: AbortSignal): Promise<number> {
      const report = await judge.submit({ problem, pool, signal }, solution, suite);
      if (options.json) printJson(reportJson(report));
      else printReport(problem, report);
      return exitFor(report.verdict);
    }

    if (!options.watch) return judgeOnce();
    return onEachSave(file, async (signal) => {
      try {
        await judgeOnce(await readSolution(file), signal);
      } catch (error) {
        if (signal.aborted) return;
        complain(messageOf(error));
      }
      if (!options.json) print([['dim', `\nWatching ${file}. Ctrl+C stops.\n`]]);
    });
  });

function reportJson(report: SubmitReport) {
  const { verdict, passed, total, gas } = report;
  const summary = { verdict, passed, total, gas };
  if (report.verdict === 'accepted') return summary;
  if (report.verdict === 'compile-error') {
    return { ...summary, failure: compileFailureJson(report.failure) };
  }
  return { ...summary, failure: { ...caseJson(report.failure), group: report.group } };
}

function printReport(problem: Problem, report: SubmitReport): void {
  const { verdict, passed, total } = report;
  if (report.verdict === 'accepted') {
    const scope = problem.exhaustive ? ': correct on every possible input' : '';
    print(headline(verdict, `${passed} of ${total} cases${scope}, ${numeral(report.gas)} gas`));
  } else if (report.verdict === 'compile-error') {
    print(headline(verdict), ...messageLines(report.failure));
  } else {
    const where = `on case ${passed + 1} of ${total} (${report.group})`;
    print(headline(verdict, where), ...caseLines(problem, report.failure));
  }
}
