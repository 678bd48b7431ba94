import { messageOf, Refusal } from '../../../judge/base/fault.ts';
import { numeral, showBytes } from '../../../judge/base/text.ts';
import { baselinesKey, measureBaselines } from '../../../judge/judging/baselines.ts';
import { contenders, showRatio } from '../../../judge/judging/costs.ts';
import { foldCosts } from '../../../judge/judging/fold.ts';
import * as judging from '../../../judge/judging/judge.ts';
import { lastCaseOf } from '../../../judge/judging/large-failure.ts';
import { leftOutFor, oracleFor, tellLeftOut } from '../../../judge/judging/left-out.ts';
import { tellThinning } from '../../../judge/judging/thinning.ts';
import type { SubmitReport } from '../../../judge/judging/verdict.ts';
import { type Language, LANGUAGES } from '../../../judge/languages/language.ts';
import type { SuiteCase } from '../../../judge/problem/oracle.ts';
import { outlineOf } from '../../../judge/problem/suite.ts';
import { AIMED_GROUP } from '../../../judge/problem/verdicts.ts';
import { cached } from '../cache.ts';
import { exitFor, exitForError } from '../exit.ts';
import { reportFailure } from '../failure.ts';
import { type Opening, openProblem, readSolution } from '../inputs.ts';
import { withPool } from '../node-pool.ts';
import { readerLeft } from '../output.ts';
import { headline, warningLines } from '../results.ts';
import { complain, print, printJson, table } from '../terminal.ts';
import { onEachSave } from '../watch.ts';

export const submit = (
  id: string,
  file: string,
  options: Opening & { watch?: boolean; language?: Language; json?: boolean },
) =>
  withPool(async (pool) => {
    if (options.watch && file === '-') throw new Refusal('--watch needs a file to watch.');
    const problem = await openProblem(id, options);
    const first = await readSolution(file, options.language);
    const suite = await problem.oracle.suite();

    async function judgeOnce(solution = first, signal?: AbortSignal): Promise<number> {
      const judge = { problem, pool, signal };
      const report = await judging.submit(judge, solution, suite);
      const { verdict, passed, total, gas, warnings } = report;
      let failure;
      if (report.verdict !== 'accepted') {
        const where =
          report.verdict !== 'compile-error'
            ? `on case ${passed + 1} of ${total} (${report.group})`
            : '';
        if (!options.json) print(headline(verdict, where));
        failure = (await reportFailure(judge, solution, report.failure, { suite, ...options }))
          .fields;
      } else if (!options.json) await printSuccess(judge, solution.language, suite, report);
      if (warnings && !options.json) print(...warningLines(warnings));
      const leftOut = leftOutFor(problem.spec, solution.language);
      if (options.json)
        printJson({
          verdict,
          passed,
          total,
          case: lastCaseOf(report),
          aimed: report.aimed,
          leftOut: leftOut.length > 0 ? leftOut : undefined,
          thinning: report.thinning,
          gas,
          failure,
          warnings,
          samplesOnly: problem.spec.own?.isSamplesOnly,
        });
      return exitFor(report.verdict);
    }

    if (!options.watch) return judgeOnce();
    return onEachSave(file, readerLeft(), async (signal) => {
      const status = await readSolution(file, options.language)
        .then((solution) => judgeOnce(solution, signal))
        .catch((error: unknown) => {
          if (!signal.aborted) complain(messageOf(error));
          return exitForError(error);
        });
      if (!options.json && !signal.aborted) print([['dim', `\nWatching ${file}. Ctrl+C stops.\n`]]);
      return status;
    });
  });

async function printSuccess(
  judge: judging.Judge,
  language: Language,
  suite: SuiteCase[],
  { passed, aimed, thinning, gas, costs }: SubmitReport,
): Promise<void> {
  const { spec } = judge.problem;
  const scope = spec.exhaustive ? ': correct on every possible input' : '';
  const besides = aimed ? `, and ${aimed} ${AIMED_GROUP}` : '';
  print(headline('accepted', `${passed} of ${passed} cases${besides}${scope}`, spec));
  const leftOut = tellLeftOut(spec, language);
  if (leftOut) print([['dim', leftOut]]);
  if (thinning) print([['dim', tellThinning(thinning)]]);
  if (spec.own) return;
  const baselines = await cached(
    `${spec.id}.${LANGUAGES[language].shownIn}`,
    baselinesKey(spec, language),
    () => measureBaselines(judge, language, suite),
  );
  const yours = foldCosts(costs, outlineOf(oracleFor(judge.problem, language), suite));
  const rows = contenders(baselines, yours).map(({ id, title, overall }) => [
    `  ${title}`,
    numeral(overall.gas),
    showBytes(overall.memory),
    id === 'yours' ? '' : showRatio(gas, overall.gas),
  ]);
  const [head, ...body] = table([['', 'Gas', 'Peak memory', 'Your gas ÷ its gas'], ...rows]);
  print([['dim', head]], ...body);
}
