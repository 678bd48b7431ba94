import { Refusal } from '../../../judge/base/fault.ts';
import { newSeed } from '../../../judge/base/random.ts';
import { counted, numeral } from '../../../judge/base/text.ts';
import { submit } from '../../../judge/judging/judge.ts';
import * as judge from '../../../judge/judging/stress.ts';
import type { CompileFailure, FailedCase, UnjudgedCase } from '../../../judge/judging/verdict.ts';
import type { Language } from '../../../judge/languages/language.ts';
import type { WithWorkbench } from '../../../judge/own/workbench.ts';
import { isInteractive } from '../../../judge/problem/calling.ts';
import { has } from '../../../judge/problem/oracle.ts';
import { EXIT, exitFor } from '../exit.ts';
import { reportFailure } from '../failure.ts';
import { readSolution } from '../inputs.ts';
import { catchInterrupt } from '../interrupt.ts';
import { type Generating, openWithLayout } from '../layout-options.ts';
import { withPool } from '../node-pool.ts';
import { headline } from '../results.ts';
import { print, printJson, showProgress } from '../terminal.ts';

interface Options extends Generating, Partial<judge.StressOptions> {
  language?: Language;
  brute?: string;
}

/** Nothing, where the problem's own reference and generator serve. */
async function programsOf({ spec, oracle, workbench }: WithWorkbench, options: Options) {
  const [brute, generator] = await Promise.all(
    [options.brute, options.generator].map((path) => (path ? readSolution(path) : undefined)),
  );
  const isGiven = brute || generator || options.layout || workbench?.brute;
  if (!isGiven && has(oracle, 'generate', 'solve')) return undefined;
  if (spec.own?.obstacle) throw new Refusal(spec.own.obstacle);
  if (!brute && !workbench?.brute && !isInteractive(spec.calling))
    throw new Refusal(
      'Stress needs a brute force to give the expected answers. Name one with --brute.',
    );
  return { brute, generator };
}

export const stress = (id: string, file: string, options: Options) =>
  withPool(async (pool) => {
    const { seed = newSeed(), cases, language, json } = options;
    const opened = await openWithLayout(id, options);
    const solution = await readSolution(file, language);
    if (options.largest)
      return (await import('../largest.ts')).reportLargest(
        { problem: opened, pool },
        solution,
        json,
      );
    const stressPrograms = await programsOf(opened, options);
    const problem = stressPrograms
      ? (await import('../../../judge/own/stress-programs.ts')).withStressPrograms(
          opened,
          pool,
          stressPrograms,
        )
      : opened;
    const suite = await problem.oracle.suite();

    async function fail(
      found: { passed: number; failure: FailedCase | UnjudgedCase | CompileFailure },
      where: string,
    ) {
      const { verdict } = found.failure;
      if (!json) print(headline(verdict, verdict === 'compile-error' ? '' : where));
      const { fields: failure } = await reportFailure({ problem, pool }, solution, found.failure, {
        suite,
        json,
      });
      if (json) printJson({ verdict, seed, passed: found.passed, failure });
      return exitFor(verdict);
    }

    if (problem.spec.exhaustive) {
      // There are no fresh cases, and a wrong program must not pass for want of them.
      const all = await submit({ problem, pool }, solution, suite);
      if (all.verdict !== 'accepted')
        return fail(all, 'in the hidden suite, which holds every input');
    }

    const interrupt = catchInterrupt();
    let passed = 0;
    const report = await judge
      .stress(
        { problem, pool, signal: interrupt.signal },
        solution,
        stressPrograms ? [] : suite,
        { seed, cases },
        (count) => {
          passed = count;
          showProgress(`Seed ${seed}: ${counted(passed, 'fresh case')} passed. Ctrl+C stops.`);
          interrupt.pause();
        },
      )
      .catch((error) => {
        if (!interrupt.signal.aborted) throw error;
      })
      .finally(interrupt.release);
    showProgress('');

    if (report && report.verdict !== 'accepted') {
      return fail(report, `on fresh case ${numeral(passed + 1)}, from seed ${seed}`);
    }
    // Ctrl+C is the usual end of a run with no count, but a case that was cut off may never end.
    const stopped = !report && (interrupt.cutShort || cases !== undefined);
    const exhausted = report?.exhausted ?? false;
    const done = `${counted(passed, 'fresh case')} passed, from seed ${seed}.`;
    if (json) printJson({ verdict: stopped ? 'stopped' : 'accepted', seed, passed, exhausted });
    else if (stopped) {
      const running = interrupt.cutShort ? ` Case ${numeral(passed + 1)} had not ended.` : '';
      print(`Stopped, with no verdict. ${done}${running}`);
    } else if (problem.spec.exhaustive)
      print('Nothing is left to try: it passes every valid input.');
    else
      print(
        exhausted ? `${done} The generator now only repeats cases that were already tried.` : done,
      );
    return stopped ? EXIT.notAccepted : EXIT.done;
  });
