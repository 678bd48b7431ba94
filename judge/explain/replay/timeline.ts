import { type Exit, EXITS, type Site, SITE_BITS } from '../../wasm/recording.ts';

/** Every step of a run: where it is, and how deep. */
export interface Timeline {
  sites: Site[];
  steps: Int32Array;
  depths: Int32Array;
  /** The step that throws, and the error's line, which need not be its statement's first. */
  thrown?: { step: number; line: number };
}

export const siteAt = ({ sites, steps }: Timeline, step: number): Site =>
  sites[steps[step] % 2 ** SITE_BITS];

export const lineAt = (timeline: Timeline, step: number): number =>
  timeline.thrown?.step === step ? timeline.thrown.line : siteAt(timeline, step).line;

export const depthAt = ({ depths }: Timeline, step: number): number => depths[step];

/** Nothing for a step that is about to run a statement. */
export const exitAt = ({ steps }: Timeline, step: number): Exit | undefined =>
  EXITS[(steps[step] >> SITE_BITS) - 1];

export const exitSitesOf = ({ steps }: Timeline): number[] => [
  ...new Set(steps.filter((entry) => entry >> SITE_BITS).map((entry) => entry % 2 ** SITE_BITS)),
];

/** The nearest step after or before `from` that `accepts` takes. Failing that, the end on that side. */
export function seek(
  timeline: Timeline,
  from: number,
  direction: 1 | -1,
  accepts: (step: number) => boolean,
): number {
  const last = timeline.steps.length - 1;
  let step = from + direction;
  while (step >= 0 && step <= last && !accepts(step)) step += direction;
  return Math.max(0, Math.min(last, step));
}

/** Whether a step is the caller's, for a call at `depth`. Between two calls by the judge, any step is. */
const isOutside = (timeline: Timeline, step: number, depth: number): boolean =>
  depthAt(timeline, step) < depth || (depth === 1 && depthAt(timeline, step) === 1);

/** The next step of this call, or from its exit, of its caller. */
export function stepOver(timeline: Timeline, from: number): number {
  const depth = depthAt(timeline, from);
  return seek(timeline, from, 1, (step) =>
    exitAt(timeline, from) ? isOutside(timeline, step, depth) : depthAt(timeline, step) <= depth,
  );
}

/** This call's exit, where its value shows, and from there the next step of its caller. */
export function stepOut(timeline: Timeline, from: number): number {
  if (exitAt(timeline, from)) return stepOver(timeline, from);
  const depth = depthAt(timeline, from);
  return seek(timeline, from, 1, (step) =>
    exitAt(timeline, step) ? depthAt(timeline, step) <= depth : depthAt(timeline, step) < depth,
  );
}

/** The statement that made this call. Where the judge made it, the call's first step. */
export function stepBackOut(timeline: Timeline, from: number): number {
  const depth = depthAt(timeline, from);
  return seek(timeline, from, -1, (step) =>
    depth > 1
      ? depthAt(timeline, step) < depth
      : depthAt(timeline, step - 1) === 1 && !!exitAt(timeline, step - 1),
  );
}

/** The previous step of this call, or from its first, the statement that made it. */
export function stepBackOver(timeline: Timeline, from: number): number {
  const depth = depthAt(timeline, from);
  const step = seek(timeline, from, -1, (at) => depthAt(timeline, at) <= depth);
  const isOtherCall = exitAt(timeline, step) && !isOutside(timeline, step, depth);
  return isOtherCall ? stepBackOut(timeline, from) : step;
}

/** As in any debugger, a stride ends early at a breakpoint that it would pass. */
export const stopShort = (
  timeline: Timeline,
  from: number,
  to: number,
  isHit: (step: number) => boolean,
): number =>
  to === from ? to : seek(timeline, from, to > from ? 1 : -1, (step) => step === to || isHit(step));

/** A statement is hit once, and not again as its call exits there. */
export function hitsBreakpoint(timeline: Timeline, step: number, lines: Set<number>): boolean {
  const { line, isEnd } = siteAt(timeline, step);
  if (exitAt(timeline, step) && !isEnd) return false;
  return lines.has(line) || lines.has(lineAt(timeline, step));
}
