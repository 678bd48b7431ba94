import { showGas } from '../../../judge/base/text.ts';
import type { Judge } from '../../../judge/judging/judge.ts';
import { runVisible, type VisibleReport } from '../../../judge/judging/visible.ts';
import type { Language, Solution } from '../../../judge/languages/language.ts';
import { answerExamples } from '../../../judge/problem/typed/answer-cases.ts';
import { VERDICTS } from '../../../judge/problem/verdicts.ts';
import { exitFor } from '../exit.ts';
import { reportFailure } from '../failure.ts';
import { type Opening, openProblem, readInputs, readSolution } from '../inputs.ts';
import { withPool } from '../node-pool.ts';
import { caseJson, caseLines, headline, warningLines } from '../results.ts';
import { field, print, printJson } from '../terminal.ts';

/** Only a case that has an answer can be explained. */
async function failureOf(judge: Judge, solution: Solution, report: VisibleReport, json?: boolean) {
  if (report.verdict === 'accepted' || report.verdict === 'finished') return undefined;
  const explain = async (failure: Parameters<typeof reportFailure>[2]) =>
    (await reportFailure(judge, solution, failure, { json, shown: true })).fields;
  if (report.verdict === 'compile-error') return explain(report);
  const first = report.cases.find(({ verdict }) => verdict === report.verdict);
  if (first && first.verdict !== 'accepted') return explain(first);
  return caseJson(report.inputs.find(({ verdict }) => verdict === report.verdict)!);
}

export const run = (
  id: string,
  file: string,
  options: Opening & { input?: string; language?: Language; json?: boolean },
) =>
  withPool(async (pool) => {
    const problem = await openProblem(id, options);
    const solution = await readSolution(file, options.language);
    const given = options.input
      ? await readInputs(problem, options.input)
      : await answerExamples(problem);
    const cases = given.filter((item) => item.kind === 'answered');
    const inputs = given.filter((item) => item.kind === 'unanswered');
    const judge = { problem, pool };
    const bare = inputs.map(({ args, claimed }) => ({ args, expected: claimed }));
    const report = await runVisible(judge, solution, cases, bare);
    const { verdict } = report;
    const ran = report.verdict === 'compile-error' ? undefined : report;
    const [judged, shown] = [ran?.cases.values(), ran?.inputs.values()];
    const results = given.flatMap((item) => {
      const result = (item.kind === 'answered' ? judged : shown)?.next().value;
      const note = (item.kind === 'unanswered' && item.objection) || item.note;
      return result ? { result, note } : [];
    });

    if (!options.json) {
      results.forEach(({ result, note }, index) =>
        print(
          [
            ['bold', `Case ${index + 1}`],
            `  ${VERDICTS[result.verdict]}, ${showGas(result.gas)} gas`,
          ],
          ...caseLines(problem, result, solution.language),
          ...(note ? [field('Note', note)] : []),
          '',
        ),
      );
      const passed = results.filter(({ result }) => result.verdict === 'accepted').length;
      const uncompared = bare.filter(({ expected }) => !expected).length;
      const tally = [
        given.length > uncompared && `${passed} of ${given.length - uncompared} cases passed`,
        uncompared > 0 && `${uncompared} with no answer to compare`,
      ];
      print(
        ...warningLines(ran?.warnings),
        headline(verdict, tally.filter(Boolean).join(', '), problem.spec),
      );
    }
    const failure = await failureOf(judge, solution, report, options.json);
    if (options.json) {
      const listed = results.map(({ result, note }) => ({ ...caseJson(result), note }));
      printJson({ verdict, cases: listed, failure, warnings: ran?.warnings });
    }
    return exitFor(verdict);
  });
