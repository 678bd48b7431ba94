import type { JsonText } from '../../base/json.ts';
import { asCompileFailure, type Judge } from '../../judging/judge.ts';
import { gasLimitOf, type Solution } from '../../languages/language.ts';
import { compile, instrument } from '../../languages/programs.ts';
import { runtimeOf } from '../../languages/runtimes.ts';
import type { Dialogue } from '../../wasm/dialogue.ts';
import type { Ending } from '../../wasm/job.ts';
import type { Stage, Wanted } from '../../wasm/recording.ts';
import { loopingStep, runningStep, throwingStep } from './culprit.ts';
import { exitSitesOf, type Timeline } from './timeline.ts';

/** It names its program, which stays with the judge. No verdict and no gas figure ever comes from it. */
export interface Replay {
  solution: Solution;
  /** The line that has finer steps. */
  line?: number;
  args: JsonText;
  stage: Stage;
  exitSites?: number[];
}

export interface Opened extends Timeline {
  kind: 'opened';
  replay: Replay;
  /** `halted` means that the run goes on past the last step kept. */
  ending: Ending;
  dialogue?: Dialogue;
  /** Where to begin: at the start of a run that returns, or else where it went wrong. */
  firstStep: number;
}

/** Code that cannot run. It is data, because an error loses its line on the way out of a worker. */
export interface Refused {
  kind: 'refused';
  message: string;
  line?: number;
}

/** Recording costs gas too, which a tight limit must not run out of. */
const RECORDING_GAS = 2e10;

async function record(judge: Judge, { solution, line, stage, args }: Replay, wanted: Wanted) {
  const { problem, pool, signal } = judge;
  const program = await instrument(
    await compile(solution, problem.spec.calling, judge),
    judge,
    line,
  );
  const gasLimit = Math.max(RECORDING_GAS, gasLimitOf(problem.spec, solution.language));
  const outcome = await pool.run({ program, args, gasLimit, record: { ...wanted, stage } }, signal);
  return { ...outcome, sites: outcome.recording?.sites ?? program.sites ?? [] };
}

/** Runs the case, to learn its steps. */
export async function openReplay(
  judge: Judge,
  solution: Solution,
  args: JsonText,
): Promise<Opened | Refused> {
  try {
    return await openProgram(judge, solution, args);
  } catch (error) {
    const { message, line } = asCompileFailure(error);
    return { kind: 'refused', message, line };
  }
}

async function openProgram(judge: Judge, solution: Solution, args: JsonText): Promise<Opened> {
  async function list(stage: Stage, line?: number) {
    const replay = { solution, line, args, stage };
    const { ending, loaded, dialogue, recording, sites } = await record(judge, replay, {
      kind: 'timeline',
    });
    const steps = recording?.timeline ?? new Int32Array();
    const depths = recording?.depths ?? new Int32Array();
    return { replay, sites, steps, depths, ending, loaded, dialogue };
  }

  const { calling } = judge.problem.spec;
  const program = await compile(solution, calling, judge);
  let run = await list(calling.kind === 'stdio' ? 'top-level' : 'call');
  if (!run.loaded && run.ending.kind !== 'missing') run = await list('top-level');

  const ending = runtimeOf(program).interpret(program, run.ending);
  if (ending.kind === 'threw') {
    const { sites = [] } = await instrument(program, judge, ending.line);
    if (sites.length > run.sites.length) {
      const again = await list(run.replay.stage, ending.line);
      // The added steps may carry it past the cap.
      if (again.ending.kind === 'threw') run = again;
    }
  }

  const { sites, steps, depths, dialogue } = run;
  const replay = { ...run.replay, exitSites: exitSitesOf(run) };
  const opened: Opened = {
    kind: 'opened',
    replay,
    sites,
    steps,
    depths,
    ending,
    dialogue,
    firstStep: 0,
  };
  if (ending.kind === 'returned' || steps.length === 0) return opened;
  if (ending.kind === 'halted') return { ...opened, firstStep: loopingStep(opened) };
  if (ending.kind !== 'threw') return { ...opened, firstStep: runningStep(opened) };
  const thrown = throwingStep(opened, ending.line);
  return { ...opened, thrown, ending: { ...ending, line: thrown.line }, firstStep: thrown.step };
}

/** Runs are deterministic, so any steps' state comes from running again as far as them. */
export async function replayWindow(
  judge: Judge,
  replay: Replay,
  window: Omit<Extract<Wanted, { kind: 'window' }>, 'kind' | 'exitSites'>,
) {
  const { exitSites } = replay;
  const { recording, log } = await record(judge, replay, { kind: 'window', exitSites, ...window });
  return { moments: recording?.moments ?? [], log };
}
