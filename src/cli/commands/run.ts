import { showGas } from '../../../judge/base/text.ts';
import * as judging from '../../../judge/judging/judge.ts';
import type { Language } from '../../../judge/languages/language.ts';
import { answerExamples } from '../../../judge/problem/typed/answer-cases.ts';
import { VERDICTS } from '../../../judge/problem/verdicts.ts';
import { exitFor } from '../exit.ts';
import { reportFailure } from '../failure.ts';
import { type Opening, openProblem, readSolution, readValidCases } from '../inputs.ts';
import { withPool } from '../node-pool.ts';
import { caseJson, caseLines, headline, warningLines } from '../results.ts';
import { field, print, printJson } from '../terminal.ts';

export const run = (
  id: string,
  file: string,
  options: Opening & { input?: string; language?: Language; json?: boolean },
) =>
  withPool(async (pool) => {
    const problem = await openProblem(id, options);
    const solution = await readSolution(file, options.language);
    const cases = options.input
      ? await readValidCases(problem, options.input)
      : await answerExamples(problem);
    const judge = { problem, pool };
    const report = await judging.run(judge, solution, cases);
    const { verdict } = report;
    const { cases: results = [], warnings } = report.verdict === 'compile-error' ? {} : report;

    if (!options.json) {
      results.forEach((result, index) => {
        const { note } = cases[index];
        print(
          [
            ['bold', `Case ${index + 1}`],
            `  ${VERDICTS[result.verdict]}, ${showGas(result.gas)} gas`,
          ],
          ...caseLines(problem, result, solution.language),
          ...(note ? [field('Note', note)] : []),
          '',
        );
      });
      const passed = results.filter((result) => result.verdict === 'accepted').length;
      print(
        ...warningLines(warnings),
        headline(verdict, `${passed} of ${cases.length} cases passed`, problem.spec),
      );
    }
    const first =
      report.verdict === 'compile-error'
        ? report
        : results.find((result) => result.verdict === verdict);
    const { fields: failure } =
      first && first.verdict !== 'accepted'
        ? await reportFailure(judge, solution, first, { ...options, shown: true })
        : {};
    if (options.json) {
      const shown = results.map((result, i) => ({ ...caseJson(result), note: cases[i].note }));
      printJson({ verdict, cases: shown, failure, warnings });
    }
    return exitFor(verdict);
  });
