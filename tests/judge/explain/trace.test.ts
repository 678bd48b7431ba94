import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createRandom } from '../../../judge/base/random.ts';
import { eventAt, frameAt, levelSteps } from '../../../judge/explain/trace/frame.ts';
import { narrate } from '../../../judge/explain/trace/narrate.ts';
import { race } from '../../../judge/explain/trace/race.ts';
import { checkSmallGraph, smallInputs } from '../../../judge/explain/trace/small-inputs.ts';
import { EVENT_CAP, traceSearch } from '../../../judge/explain/trace/trace.ts';
import { frontier, scratch } from '../../support/command.ts';
import { openAll } from '../../support/problems.ts';

const [lock, puzzle, walk] = await openAll('752', '773', '847');
const at = (node, mask) => ({ node, mask });

test('the line from node 0 gives exactly these events', () => {
  expect(frontier(['trace', '847', '-', '--start', '0', '--json'], '[[1],[0,2],[1]]').json).toEqual(
    [
      { kind: 'enqueue_start', state: at(0, 0b001), dist: 0 },
      { kind: 'dequeue', state: at(0, 0b001), dist: 0 },
      { kind: 'relax_neighbor', state: at(1, 0b011), dist: 1, from: at(0, 0b001), visited: false },
      { kind: 'dequeue', state: at(1, 0b011), dist: 1 },
      { kind: 'relax_neighbor', state: at(0, 0b011), dist: 2, from: at(1, 0b011), visited: false },
      { kind: 'relax_neighbor', state: at(2, 0b111), dist: 2, from: at(1, 0b011), visited: false },
      { kind: 'dequeue', state: at(0, 0b011), dist: 2 },
      { kind: 'relax_neighbor', state: at(1, 0b011), dist: 3, from: at(0, 0b011), visited: true },
      { kind: 'goal_reached', state: at(2, 0b111), dist: 2 },
    ],
  );
});

test('the star takes 5 from its centre and 4 from everywhere', () => {
  const star = [[[1, 2, 3], [0], [0], [0]]];
  expect(
    [0, undefined].map((start) => traceSearch(walk.teaching, star, start).dist.at(-1)),
  ).toEqual([5, 4]);
  expect(() => traceSearch(walk.teaching, star, 4)).toThrow('4 start states');
});

test('frames of the whole lock agree with a queue kept by hand', () => {
  const args = [[], '5555'];
  const trace = traceSearch(lock.teaching, args);
  expect(trace.states).toHaveLength(10_000);
  expect(levelSteps(trace)).toHaveLength(22);
  const queue = [];
  for (let step = 1; step <= trace.kind.length; step++) {
    const event = eventAt(trace, step - 1);
    if (event.kind === 'dequeue' || event.kind === 'goal_reached') queue.shift();
    else if (!event.visited) queue.push(event.state);
    if (step % 4999 === 0)
      expect(frameAt(trace, step).queue.map((i) => trace.states[i])).toEqual(queue);
  }
  expect(narrate(lock.teaching.search, args, trace, 3)).toBe(
    'From 0000, turn wheel 1 up: 1000 is reached in 1 turn, so queue it.',
  );
});

test('a longer search is cut at the cap, and says so', () => {
  const clique = Array.from({ length: 12 }, (_, a) => [...Array(12).keys()].filter((b) => b !== a));
  const trace = traceSearch(walk.teaching, [clique]);
  expect(trace.kind).toHaveLength(EVENT_CAP);
  expect(narrate(walk.teaching.search, [clique], trace, EVENT_CAP)).toContain(
    'first 200,000 events',
  );
});

test.each([lock, puzzle])('all three searches agree on the suite of $spec.id', async (problem) => {
  for (const { args, expected } of await problem.oracle.suite()) {
    const distances = race(problem.teaching.search, JSON.parse(args)).map(
      ({ distance }) => distance ?? -1,
    );
    expect(distances).toEqual(Array(3).fill(+expected));
  }
});

test('random graphs keep the editor’s rules, and a bad edit says why', async () => {
  for (const [graph] of await smallInputs(walk, createRandom('test')))
    expect(checkSmallGraph(walk.spec.calling, graph)).toBeUndefined();
  expect(checkSmallGraph(walk.spec.calling, [[1], [0], []])).toContain('Node 2 would have no edge');
  expect(checkSmallGraph(walk.spec.calling, [[1], [0], [3], [2]])).toContain('connected');
});

test('the exported SVG has four steps and needs nothing else', () => {
  const file = join(scratch, 'steps.svg');
  expect(
    frontier(['trace', '847', '-', '--start', '0', '--svg', file], '[[1],[0,2],[1]]').status,
  ).toBe(0);
  const svg = readFileSync(file, 'utf8');
  expect(svg.match(/Step \d of 9/g)).toEqual([
    'Step 0 of 9',
    'Step 3 of 9',
    'Step 6 of 9',
    'Step 9 of 9',
  ]);
  expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  expect(svg).not.toMatch(/var\(|<script|href|url\(/);
});
