import { expect, test } from 'vitest';
import { edgePath } from '../../src/drawings/edge-path.ts';
import { byForces, countCrossings } from '../../src/drawings/force-layout.ts';
import { layOutGrid } from '../../src/drawings/grid-layout.ts';
import { trailOver } from '../../src/drawings/grid-trail.ts';
import { GAP, layOutRow } from '../../src/drawings/row-layout.ts';

const linksOf = (text) => text.split(' ').map(([a, b]) => ({ source: +a, target: +b }));

test('the diagonals of a square cross, and sides that share a corner do not', () => {
  const square = ['00', '10', '11', '01'].map(([x, y]) => ({ x: +x, y: +y }));
  expect(countCrossings(square, linksOf('01 12 23 30'))).toBe(0);
  expect(countCrossings(square, linksOf('01 12 23 30 02 13'))).toBe(1);
});

test.each([
  ['a shuffled line', 5, '03 31 14 42'],
  ['a diamond', 4, '01 02 13 23'],
  ['a ring', 7, '03 36 62 25 51 14 40'],
])('%s is laid out with no crossing, and the same each time', (_name, size, text) => {
  const points = byForces(size, linksOf(text), 40);
  expect(countCrossings(points, linksOf(text))).toBe(0);
  expect(byForces(size, linksOf(text), 40)).toEqual(points);
});

test('an edge ends at the rim of a wide node, from any side', () => {
  const tip = (x, y) => edgePath({ x, y }, { x: 0, y: 0 }, 0, 40).line.split(' ').slice(-2);
  expect(tip(200, 0).map(Number)).toEqual([41, 0]);
  expect(Math.round(tip(100, 100)[1])).toBe(13);
});

test('a trail marks where its jumps land, and not its steps', () => {
  const cells = Array(20).fill({ tone: 'open' });
  const scene = { kind: 'grid', width: 10, cells, trail: [0, 1, 5, 16] };
  expect(trailOver(scene, layOutGrid(scene)).landings).toEqual([1, 5]);
});

test('a long row keeps what is pointed out, and marks what it leaves out', () => {
  const items = Array.from({ length: 1000 }, (_, at) => `${at % 10}`);
  const { slots, width } = layOutRow({ kind: 'row', items, pointers: { i: 3, j: 700 } });
  expect(slots).toEqual(expect.arrayContaining([3, 700]));
  expect(slots.filter((at) => at === GAP)).toHaveLength(2);
  expect(width).toBeLessThan(500);
  expect(layOutRow({ kind: 'row', items: [' ', '\n'] }).texts).toEqual(['␣', '␊']);
});

test('the names of neighbouring pointers do not run into each other', () => {
  const pointers = { low: 0, middle: 1, high: 2, i: 4, j: 4 };
  const { labels } = layOutRow({ kind: 'row', items: [...'12345'], pointers });
  expect(labels.map(({ line }) => line)).toEqual([0, 1, 0, 0, 1]);
});
