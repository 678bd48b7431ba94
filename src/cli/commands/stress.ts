import { Refusal } from '../../../judge/base/fault.ts';
import { newSeed } from '../../../judge/base/random.ts';
import { counted, numeral } from '../../../judge/base/text.ts';
import { submit } from '../../../judge/judging/judge.ts';
import * as judge from '../../../judge/judging/stress.ts';
import type { CompileFailure, FailedCase, UnjudgedCase } from '../../../judge/judging/verdict.ts';
import type { Language } from '../../../judge/languages/language.ts';
import { EXIT, exitFor } from '../exit.ts';
import { reportFailure } from '../failure.ts';
import { type Opening, openProblem, readSolution } from '../inputs.ts';
import { catchInterrupt } from '../interrupt.ts';
import { withPool } from '../node-pool.ts';
import { headline } from '../results.ts';
import { print, printJson, showProgress } from '../terminal.ts';

interface Options extends Opening, Partial<judge.StressOptions> {
  language?: Language;
  brute?: string;
  generator?: string;
  json?: boolean;
}

export const stress = (
  id: string,
  file: string,
  { seed = newSeed(), cases, language, brute, generator, json, ...opening }: Options,
) =>
  withPool(async (pool) => {
    if (!brute !== !generator) throw new Refusal('--brute and --generator go together.');
    const opened = await openProblem(id, opening);
    const stressPrograms = brute &&
      generator && { brute: await readSolution(brute), generator: await readSolution(generator) };
    const problem = stressPrograms
      ? (await import('../../../judge/own/stress-programs.ts')).withStressPrograms(
          opened,
          pool,
          stressPrograms,
        )
      : opened;
    const solution = await readSolution(file, language);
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
