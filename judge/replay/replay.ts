import { compile, missingFunction } from '../compile/compile.ts';
import { correctLine } from '../compile/error-lines.ts';
import { gasLimitOf } from '../grade.ts';
import type { JsonText } from '../json.ts';
import type { Bench } from '../judge.ts';
import type { Solution } from '../language.ts';
import type { Ending, Program } from '../sandbox/job.ts';
import { instrument } from './instrument.ts';
import type { RecordRequest } from './recording.ts';
import type { Timeline } from './timeline.ts';

export interface Replay {
  /** Instrumented. No verdict and no gas figure ever comes from it. */
  program: Program;
  args: JsonText;
}

export interface Opened extends Timeline {
  replay: Replay;
  /** `halted` means that the run goes on past the last step kept. */
  ending: Ending;
  /** Where to begin: at the statement that threw, or else at the start. */
  firstStep: number;
}

const record = ({ problem, pool, signal }: Bench, replay: Replay, request: RecordRequest) =>
  pool.run({ ...replay, gasLimit: gasLimitOf(problem), record: request }, signal);

/** Runs the case once, to learn its steps. */
export async function openReplay(
  bench: Bench,
  solution: Solution,
  args: JsonText,
): Promise<Opened> {
  const plain = await compile(solution, bench.problem);
  const { code, sites } = instrument(plain.code);
  const replay = { program: { ...plain, code }, args };
  const { ending, recording } = await record(bench, replay, { kind: 'timeline' });
  if (ending.kind === 'no-function') throw missingFunction(plain);
  const steps = recording?.timeline ?? new Int32Array();
  const firstStep = ending.kind === 'threw' ? (recording?.lastActive ?? 0) : 0;
  if (ending.kind === 'threw') ending.line = correctLine(plain.code, ending.message, ending.line);
  return { replay, sites, steps, ending, firstStep };
}

/** Runs are deterministic, so any steps' state comes from running again as far as them. */
export async function replayWindow(
  bench: Bench,
  replay: Replay,
  window: Omit<Extract<RecordRequest, { kind: 'window' }>, 'kind'>,
) {
  const { recording, log } = await record(bench, replay, { kind: 'window', ...window });
  return { moments: recording?.moments ?? [], log };
}
