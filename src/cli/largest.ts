import { showBytes, showGas } from '../../judge/base/text.ts';
import type { Judge } from '../../judge/judging/judge.ts';
import { gasLimitOf, LANGUAGES, type Solution } from '../../judge/languages/language.ts';
import { runLargest } from '../../judge/own/largest.ts';
import { isInteractive } from '../../judge/problem/calling.ts';
import { exitFor } from './exit.ts';
import { headline } from './results.ts';
import { field, print, printJson } from './terminal.ts';

/** `stress --largest`. It gives the exit status. */
export async function reportLargest(
  judge: Judge,
  solution: Solution,
  json?: boolean,
): Promise<number> {
  const { spec } = judge.problem;
  const report = await runLargest(judge, solution);
  const { verdict } = report;
  const runs = verdict === 'compile-error' ? [] : report.runs.map(({ args, ...run }) => run);
  const [gasLimit, { memoryLimit }] = [
    gasLimitOf(spec, solution.language),
    LANGUAGES[solution.language],
  ];
  const failure =
    verdict === 'compile-error' ? report : runs.find((run) => run.verdict !== 'finished');
  if (json) {
    printJson({
      verdict,
      gasLimit,
      memoryLimit,
      runs,
      failure: failure && { message: failure.message, line: failure.line },
    });
    return exitFor(verdict);
  }
  print(headline(verdict, failure ? '' : 'It fits the time and memory here.'));
  for (const { title, sizes, gas, memory } of runs)
    print(
      `${title} (${sizes.join(', ')}): ${showGas(gas)} of ${showGas(gasLimit)} gas, ${showBytes(memory)} of ${showBytes(memoryLimit)}`,
    );
  if (failure) print(field(failure.line ? `Line ${failure.line}` : 'Why', failure.message ?? ''));
  else
    print(
      `${isInteractive(spec.calling) ? '' : 'Its output was not checked. '}Other inputs of this size may cost more.`,
    );
  return exitFor(verdict);
}
