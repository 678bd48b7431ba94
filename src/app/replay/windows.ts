import { logAt } from '../../../judge/explain/replay/log.ts';
import type { Replay } from '../../../judge/explain/replay/replay.ts';
import type { Moment } from '../../../judge/wasm/recording.ts';
import { ask, type ResultOf } from '../judging/client.ts';

const WINDOW = 48;
const WINDOWS_KEPT = 12;

export interface Shown {
  step: number;
  moment?: Moment;
  /** The step before, for marking changes. */
  before?: Moment;
  log: string;
}

/** Fetches steps a window at a time, and keeps the latest few. */
export function createWindows(
  problemId: string,
  replay: Replay,
  length: number,
  open: Record<string, number>,
) {
  const windows = new Map<number, Promise<ResultOf<'replayWindow'>>>();
  const startOf = (index: number) => Math.max(0, index * WINDOW - 1);

  function windowAt(index: number) {
    const window =
      windows.get(index) ??
      ask('replayWindow', { problemId }, replay, {
        from: startOf(index),
        to: (index + 1) * WINDOW,
        open,
      });
    // Set again, to make it the newest.
    windows.delete(index);
    windows.set(index, window);
    if (windows.size > WINDOWS_KEPT) windows.delete(windows.keys().next().value!);
    return window;
  }

  return {
    async at(step: number): Promise<Shown> {
      const index = Math.floor(step / WINDOW);
      const { moments, log } = await windowAt(index);
      const [before, moment] = [-1, 0].map((offset) => moments[step + offset - startOf(index)]);
      return { step, moment, before, log: moment ? logAt(moment, moments.at(-1)!, log) : '' };
    },

    /** Gets the next window ready, on the side that `step` is nearer to. */
    prefetch(step: number): void {
      const index = Math.floor(step / WINDOW) + (step % WINDOW < WINDOW / 2 ? -1 : 1);
      if (index >= 0 && index * WINDOW < length) windowAt(index).catch(() => {});
    },
  };
}
