import { expect, test } from 'vitest';
import { FRAME, layOutPlane } from '../../src/drawings/plane-layout.ts';

const planeOf = (text, rest = {}) =>
  layOutPlane({
    kind: 'plane',
    points: text.split(' ').map((point) => point.split(',').map(Number)),
    ...rest,
  });

test('a plane has y upwards, and one scale for both axes', () => {
  const [origin, right, up] = planeOf('0,0 40,0 0,10').spots;
  expect(up.y).toBeLessThan(origin.y);
  expect(right.x - origin.x).toBeCloseTo(4 * (origin.y - up.y));
});

test.each(['3,3', '0,0 0,1', '-1e9,-1e9 1e9,1e9', '1e9,1e9 999999999,1e9', '-1e9,0 1e9,1'])(
  'the points %s lie in the frame, between rules at whole numbers',
  (text) => {
    const { spots, columns, rows, width } = planeOf(text);
    for (const { x, y } of spots) {
      expect(Math.min(x, FRAME.width - x, y, FRAME.height - y)).toBeGreaterThan(10);
    }
    expect([...columns, ...rows].filter(({ value }) => !Number.isInteger(value))).toEqual([]);
    expect(Math.min(columns.length, rows.length)).toBeGreaterThan(2);
    expect(width).toBeLessThan(400);
  },
);

test('long numbers along the bottom do not run into each other', () => {
  const [first, second] = planeOf('-1e9,0 1e9,0').columns.filter(({ isNamed }) => isNamed);
  expect(second.x - first.x).toBeGreaterThan(5.4 * '-1000000000'.length);
});

test('points that are too near to tell apart share a label, and their line keeps its direction', () => {
  const { labels, arrow } = planeOf('0,0 0,1 1e9,0', { names: ['1', '2', '3'], line: [0, 1] });
  expect(labels.map(({ text }) => text)).toEqual(['1, 2', '3']);
  expect(arrow.degrees).toBe(-90);
});

test('labels stand clear of the line and its arrow', () => {
  const sides = ['4,2 0,0', '0,0 4,2', '0,2 4,0'].map(
    (text) => planeOf(text, { line: [0, 1] }).labelSide,
  );
  expect(sides).toEqual([-1, -1, 1]);
});
