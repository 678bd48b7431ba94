/** Finds the step that a failed run is best looked at from. */
import type { Site } from '../../wasm/recording.ts';
import { depthAt, exitAt, seek, siteAt, type Timeline } from './timeline.ts';

/** Enough steps for a few turns of a loop. */
const LAST_STRETCH = 1000;

/** The statement that was running at the end, or from which the last error unwound. */
export function runningStep(timeline: Timeline): number {
  const last = timeline.steps.length - 1;
  let depth = depthAt(timeline, last) - (exitAt(timeline, last) ? 1 : 0);
  let found = last;
  for (let step = last; step >= 0 && depthAt(timeline, step) >= depth; step--) {
    const [exit, above] = [exitAt(timeline, step), depthAt(timeline, step) - depth];
    if (!exit && above === 0) return step;
    if (exit === 'throw' && above === 1) [depth, found] = [depth + 1, step];
  }
  return found;
}

/** `line` is where the error was made. A thrown value that is not an Error has none. */
export function throwingStep(timeline: Timeline, line?: number) {
  const isOrigin = (site: Site) =>
    line === undefined ? site.isThrow : site.line <= line && line <= site.lastLine;
  const runsOrigin = (at: number) => !exitAt(timeline, at) && isOrigin(siteAt(timeline, at));

  let step = runningStep(timeline);
  if (siteAt(timeline, step).inHandler || exitAt(timeline, step)) {
    const origin = seek(timeline, step + 1, -1, runsOrigin);
    if (runsOrigin(origin)) step = origin;
  }
  const site = siteAt(timeline, step);
  // An error can be made on one line and thrown on another.
  const wasKept = site.isThrow && !isOrigin(site);
  return { step, line: line === undefined || wasKept ? site.line : line };
}

/** A step of the loop that was running at the end, outside its helpers and with room to step on. */
export function loopingStep(timeline: Timeline): number {
  const { length } = timeline.steps;
  let best = Math.max(0, length - LAST_STRETCH);
  for (let step = best; step < length; step++) {
    if (depthAt(timeline, step) < depthAt(timeline, best) && !exitAt(timeline, step)) best = step;
  }
  return best;
}
