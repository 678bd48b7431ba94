import { type Site, SITE_BITS } from '../../wasm/recording.ts';

/** Every step of a run: where it is, and how deep. */
export interface Timeline {
  sites: Site[];
  steps: Int32Array;
  /** The step that throws, and the error's line, which need not be its statement's first. */
  thrown?: { step: number; line: number };
}

export const siteAt = ({ sites, steps }: Timeline, step: number): Site =>
  sites[steps[step] % 2 ** SITE_BITS];

export const lineAt = (timeline: Timeline, step: number): number =>
  timeline.thrown?.step === step ? timeline.thrown.line : siteAt(timeline, step).line;

export const depthAt = ({ steps }: Timeline, step: number): number => steps[step] >> SITE_BITS;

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

export const stepOver = (timeline: Timeline, from: number): number =>
  seek(timeline, from, 1, (step) => depthAt(timeline, step) <= depthAt(timeline, from));

export const stepOut = (timeline: Timeline, from: number): number =>
  seek(timeline, from, 1, (step) => depthAt(timeline, step) < depthAt(timeline, from));
