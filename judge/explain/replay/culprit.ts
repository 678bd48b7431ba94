/** Finds the step that a failed run is best looked at from. */
import type { Site } from '../../wasm/recording.ts';
import { depthAt, seek, siteAt, type Timeline } from './timeline.ts';

/** Enough steps for a few turns of a loop. */
const LAST_STRETCH = 1000;

/** `line` is where the error was made. A thrown value that is not an Error has none. */
export function throwingStep(timeline: Timeline, lastActive: number, line?: number) {
  const isOrigin = (site: Site) =>
    line === undefined ? site.isThrow : site.line <= line && line <= site.lastLine;

  let step = lastActive;
  if (siteAt(timeline, step).inHandler) {
    const origin = seek(timeline, step + 1, -1, (at) => isOrigin(siteAt(timeline, at)));
    if (isOrigin(siteAt(timeline, origin))) step = origin;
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
    if (depthAt(timeline, step) < depthAt(timeline, best)) best = step;
  }
  return best;
}
