import { scaleLinear } from 'd3-scale';
import { largest } from '../../judge/base/sequences.ts';
import type { PlaneScene } from '../../judge/problem/scene.ts';

export const FRAME = { width: 240, height: 180 };
/** Between the outermost points and the frame, for their names. */
const INSET = 22;
/** The usual distance between rules. No unit is longer, so they fall on whole numbers. */
const PITCH = 30;
const DIGIT = 5.6;
/** Points that are nearer than this share one label. */
const NEAR = 10;

function extentOf(values: number[]) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return { middle: (least + most) / 2, span: most - least };
}

function labelsOf(spots: { x: number; y: number }[], names: string[]) {
  const labels: { x: number; y: number; text: string }[] = [];
  for (const [at, text] of names.entries()) {
    const { x, y } = spots[at];
    const near = labels.find((label) => Math.hypot(label.x - x, label.y - y) < NEAR);
    if (near) near.text += `, ${text}`;
    else labels.push({ x, y, text });
  }
  return labels;
}

/** Places are within the frame. Both axes have one scale, so that angles are true. */
export function layOutPlane({ points, names = [], line }: PlaneScene) {
  const [across, up] = [0, 1].map((axis) => extentOf(points.map((point) => point[axis])));
  const unit = Math.min(
    PITCH,
    (FRAME.width - 2 * INSET) / across.span,
    (FRAME.height - 2 * INSET) / up.span,
  );
  const around = (middle: number, side: number) =>
    [-1, 1].map((sign) => middle + (sign * side) / unit / 2);
  const xOf = scaleLinear(around(across.middle, FRAME.width), [0, FRAME.width]);
  const yOf = scaleLinear(around(up.middle, FRAME.height), [FRAME.height, 0]);
  const [columns, rows] = [xOf.ticks(FRAME.width / PITCH), yOf.ticks(FRAME.height / PITCH)];

  const roomFor = (ticks: number[]) => DIGIT * largest(ticks.map((at) => String(at).length)) + 8;
  const stride = Math.ceil(roomFor(columns) / (xOf(columns[1]) - xOf(columns[0])));
  const left = Math.max(roomFor(rows), roomFor(columns) / 2);
  const spots = points.map(([x, y]) => ({ x: xOf(x), y: yOf(y) }));
  // The angle is taken from the coordinates, as the two spots may be too near to tell it.
  const [from, to] = line?.map((at) => points[at]) ?? [];
  return {
    spots,
    labels: labelsOf(spots, names),
    // Above and to the right, unless the line runs that way.
    labelSide: line && (to[0] - from[0]) * (to[1] - from[1]) > 0 ? -1 : 1,
    arrow: line && {
      ...spots[line[1]],
      degrees: (Math.atan2(from[1] - to[1], to[0] - from[0]) * 180) / Math.PI,
    },
    columns: columns.map((value, at) => ({ value, x: xOf(value), isNamed: at % stride === 0 })),
    rows: rows.map((value) => ({ value, y: yOf(value) })),
    left,
    width: left + FRAME.width + roomFor(columns) / 2,
    height: FRAME.height + 22,
  };
}
