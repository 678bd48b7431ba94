import { render } from 'svelte/server';
import { expect, test } from 'vitest';
import { indices, times } from '../../judge/base/sequences.ts';
import { frameAt } from '../../judge/explain/trace/frame.ts';
import { frameScene } from '../../judge/explain/trace/frame-scene.ts';
import { outlineSearch, viewSheet } from '../../judge/explain/trace/search-view.ts';
import { traceSearch } from '../../judge/explain/trace/trace.ts';
import { renderSheet } from '../../src/cli/render-sheet.ts';
import Drawing from '../../src/drawings/Drawing.svelte';
import { layOut } from '../../src/drawings/graph-layout.ts';
import { searchLegend } from '../../src/drawings/legend.ts';
import { ids, open, openAll } from '../support/problems.ts';

const [delay, keys, levels, courses] = (
  await openAll('network-delay', 'collect-all-keys', 'level-order', 'course-schedule')
).map(({ teaching }) => teaching);

/** Each village has flights to the next few, round a ring. */
const flights = (n, count) => [
  times(count, (i) => [(i % n) + 1, (((i % n) + 1 + Math.floor(i / n)) % n) + 1, 1 + (i % 17)]),
  n,
  1,
];

const MAZE = [
  times(30, (row) => (({ 0: '@..#', 10: '..a.A', 29: 'B....b' })[row] ?? '').padEnd(30, '.')),
];

function stepsOf(problem, args, stride = 1) {
  const trace = traceSearch(problem, args);
  return times(Math.floor(trace.kind.length / stride) + 1, (i) => {
    const frame = frameAt(trace, i * stride);
    return { event: frame.event, scene: frameScene(problem, args, trace, frame) };
  });
}

const drawn = (scene) => render(Drawing, { props: { scene, label: '' } }).body;
const textsIn = (svg) =>
  [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text.trim()).filter(Boolean);

test.each([
  ['15 nodes and 128 edges', delay, flights(15, 128), 1],
  ['40 nodes and 1,000 edges', delay, flights(40, 1000), 13],
  ['a hub among 150 nodes', courses, [150, times(149, (i) => [i + 1, 0])], 7],
])('the move being told is drawn and marked, with %s', (_name, problem, args, stride) => {
  const moves = stepsOf(problem, args, stride).filter(({ event }) => event && 'from' in event);
  for (const { event, scene } of moves) {
    const ends = [event.from, event.state].map((state) => problem.search.place(state));
    expect(layOut(scene).edges.map(({ edge: [a, b] }) => `${a},${b}`)).toContain(String(ends));
  }
  expect(drawn(moves.at(-1).scene).match(/class="link[^"]*taken/g)).toHaveLength(1);
});

test.each([
  ['60 nodes', delay, flights(60, 150), 60],
  ['100 nodes and 900 edges', delay, flights(100, 900), 100],
  ['a tree of 60 nodes', levels, [indices(60)], 60],
])('with %s, no node moves from step to step', (_name, problem, args, size) => {
  const layouts = stepsOf(problem, args, 11).map(({ scene }) => layOut(scene));
  const placings = layouts.map(({ points, width, height }) =>
    JSON.stringify([...points, width, height]),
  );
  expect(new Set(placings).size).toBe(1);
  expect(layouts[0].points.size).toBe(size);
});

test('a part of a huge graph stands still while one node’s moves are tried', () => {
  const fan = [200, times(199, (i) => [i + 1, Math.floor(i / 5)])];
  const parts = stepsOf(courses, fan)
    .slice(2, 8)
    .map(({ scene }) => [...layOut(scene).points]);
  expect(new Set(parts.map((part) => JSON.stringify(part))).size).toBe(1);
});

test('a 30 × 30 maze shows its letters, and one cell as the current one', () => {
  const svg = drawn(stepsOf(keys, MAZE, 90)[1].scene);
  expect(textsIn(svg)).toEqual(['@', 'a', 'A', 'B', 'b']);
  expect(
    svg
      .match(/class="here" d="[^"]*/g)
      .join()
      .match(/M/g),
  ).toHaveLength(1);
});

function sheetOf(problem, args, steps?) {
  const trace = traceSearch(problem, args);
  return renderSheet({
    title: 'A search',
    input: '',
    sheet: viewSheet(problem, args, trace, steps),
  });
}

test('an exported maze has a legend', () => {
  expect(textsIn(sheetOf(keys, MAZE, [90]))).toEqual(
    expect.arrayContaining(['current', 'in the queue', 'a', 'key', 'A', 'door', 'wall']),
  );
});

test.each([
  ['maze', keys, MAZE],
  ['graph', delay, flights(60, 150)],
])('an export never shrinks a large %s', (_name, problem, args) => {
  const sizes = [
    ...sheetOf(problem, args).matchAll(
      /class="drawing"[^>]*viewBox="0 0 (\S+) \S+" width="(\S+)"/g,
    ),
  ];
  expect(sizes).toHaveLength(4);
  for (const [, natural, shown] of sizes) expect(+shown).toBeGreaterThanOrEqual(+natural);
});

test('an export gives a queue with its costs, and says where it is cut', () => {
  const detour = JSON.parse('[[[1,2,9],[1,3,1],[1,4,5],[3,2,1]], 4, 1]');
  expect(sheetOf(delay, detour, [5])).toContain('village 3 (1), village 4 (5), village 2 (9)');
  expect(textsIn(sheetOf(delay, flights(40, 1000), [27])).join(' ')).toMatch(
    /Queue \(25\): .* and \d+ more/,
  );
});

test('of two edges between the same nodes, only the one being tried is marked', async () => {
  const { teaching: trams } = await open('alternating-colors');
  const { scene } = stepsOf(trams, [2, [[0, 1]], [[0, 1]]])[4];
  expect(drawn(scene).match(/link \w+ taken/g)).toEqual(['link red taken']);
});

test('every legend names each of its marks, and no two alike', async () => {
  for (const id of ids) {
    const { spec, teaching } = await open(id);
    for (const { args } of teaching.search ? spec.examples : []) {
      const texts = searchLegend(outlineSearch(teaching, args, traceSearch(teaching, args))).map(
        ({ text }) => text,
      );
      expect(texts, id).toEqual([...new Set(texts)].filter(Boolean));
    }
  }
});
