import { scaleLinear } from 'd3-scale';
import { largest } from '../../judge/base/sequences.ts';
import type { IntervalsScene } from '../../judge/problem/scene.ts';

const MOST_ROWS = 12;
const LINE_LENGTH = 240;
export const ROW = 16;

/** Of many intervals, the marked ones are drawn first. */
const rowsOf = ({ intervals, marked = [] }: IntervalsScene): number[] =>
  [...new Set([...marked, ...intervals.keys()])].slice(0, MOST_ROWS);

/** The places on the line that are drawn. */
export const endsOf = (scene: IntervalsScene): number[] =>
  rowsOf(scene)
    .flatMap((at) => scene.intervals[at])
    .concat(scene.point ?? []);

export function layOutIntervals(scene: IntervalsScene) {
  const { intervals, reaches = [] } = scene;
  const chosen = rowsOf(scene);
  const ends = [...endsOf(scene), ...reaches];
  const margin = 12 + 6.2 * largest(ends.map((end) => String(end).length));
  const xOf = scaleLinear([Math.min(...ends), Math.max(...ends)], [margin, margin + LINE_LENGTH]);
  const rest = intervals.length - chosen.length;
  const note = intervals.length === 0 ? 'none' : rest > 0 ? `and ${rest} more` : undefined;
  return {
    rows: chosen.sort((a, b) => a - b),
    xOf,
    note,
    width: LINE_LENGTH + 2 * margin,
    height: ROW * (chosen.length + (note ? 1 : 0)) + 4,
  };
}
