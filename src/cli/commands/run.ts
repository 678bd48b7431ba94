import { answerArgs } from '../../../judge/input/answer-cases.ts';
import * as judge from '../../../judge/judge.ts';
import { showGas } from '../../../judge/text.ts';
import { VERDICTS } from '../../../judge/verdict.ts';
import { exitFor } from '../exit.ts';
import { openProblem, readSolution, readValidCases } from '../inputs.ts';
import { withPool } from '../node-pool.ts';
import { caseJson, caseLines, compileFailureJson, headline, messageLines } from '../results.ts';
import { field, print, printJson } from '../terminal.ts';

export const run = (id: string, file: string, options: { input?: string; json?: boolean }) =>
  withPool(async (pool) => {
    const problem = await openProblem(id);
    const solution = await readSolution(file);
    const cases = options.input
      ? await readValidCases(problem, options.input)
      : problem.examples.map(({ args }) => answerArgs(problem, args));
    const report = await judge.run({ problem, pool }, solution, cases);
    const { verdict } = report;

    if (report.verdict === 'compile-error') {
      if (options.json) printJson({ verdict, cases: [], failure: compileFailureJson(report) });
      else print(headline(verdict), ...messageLines(report));
    } else if (options.json) {
      const results = report.cases.map((item, i) => ({ ...caseJson(item), note: cases[i].note }));
      printJson({ verdict, cases: results });
    } else {
      report.cases.forEach((result, index) => {
        const { note } = cases[index];
        print(
          [
            ['bold', `Case ${index + 1}`],
            `  ${VERDICTS[result.verdict]}, ${showGas(result.gas)} gas`,
          ],
          ...caseLines(problem, result),
          ...(note ? [field('Note', note)] : []),
          '',
        );
      });
      const passed = report.cases.filter((result) => result.verdict === 'accepted').length;
      print(headline(verdict, `${passed} of ${cases.length} cases passed`));
    }
    return exitFor(verdict);
  });
