import { Deque } from '@datastructures-js/deque';
import * as version6 from '@datastructures-js/priority-queue';
import { Queue } from '@datastructures-js/queue';
import * as version5 from 'priority-queue-v5';
import { expect, test } from 'vitest';
import { openPool } from '../../../support/judging.ts';
import { gasOf, inSandbox, onNode, seeded } from './both-engines.ts';

const pool = openPool();

/** Random calls on a queue that grows and shrinks in waves, with many ties. */
const exercise = (made, adds, takes, others) => `${seeded(9)}
  let id = 0;
  const item = () => [random(6), id++], some = (n) => Array.from({ length: n }, item), seen = [];
  const q = ${made};
  const [adds, takes, others] = [${[adds, takes, others].map((calls) => `[${calls.map((call) => `() => q.${call}`)}]`)}];
  for (let step = 0; step < 500; step++) {
    if (random(10) < (step % 200 < 100 ? 8 : 2)) adds[random(adds.length)]();
    else seen.push(takes[random(takes.length)]());
    seen.push(others[random(others.length)]());
    if (step === 430) q.clear();
  }
  return seen;`;

const READERS = ['front()', 'size()', 'isEmpty()', 'toArray()'];

test.each([
  'new PriorityQueue((a, b) => a[0] - b[0])',
  'new PriorityQueue((a, b) => a[0] > b[0], some(20))',
  'PriorityQueue.fromArray(some(9), (a, b) => b[0] - a[0])',
  'new MinPriorityQueue((a) => a[0])',
  'new MaxPriorityQueue((a) => a[0])',
  'MaxPriorityQueue.fromArray(some(30), (a) => a[0])',
  'new MinPriorityQueue({ compare: (a, b) => a[0] - b[0] })',
  'new MinPriorityQueue()',
])('%s is the same as version 6, ties included', async (made) => {
  const others = [
    ...READERS,
    'contains((a) => a[0] === 3)',
    'remove((a) => a[1] % 19 === 0)',
    'fix().size()',
  ];
  const body = exercise(made, ['enqueue(item())', 'push(item())'], ['dequeue()', 'pop()'], others);
  expect(await inSandbox(pool, body)).toEqual(onNode(body, { ...version6 }));
});

test.each([
  ['new MinPriorityQueue({ priority: (a) => a[0] })', 'item()'],
  ['new MaxPriorityQueue({ priority: (a) => a[0] })', 'item()'],
  ['new MinPriorityQueue()', 'id++, random(6)'],
  ['new MaxPriorityQueue()', 'item(), String(random(6))'],
  ['MinPriorityQueue.from([["a", 2], ["b", 1]])', 'id++, random(6)'],
  ['new PriorityQueue({ compare: (a, b) => a[0] - b[0] })', 'item()'],
  ['new MaxPriorityQueue({ compare: (a, b) => b[0] - a[0] })', 'item()'],
])('%s with enqueue(%s) is the same as version 5, ties included', async (made, args) => {
  const body = exercise(made, [`enqueue(${args})`], ['dequeue()'], [...READERS, 'back()']);
  expect(await inSandbox(pool, body)).toEqual(onNode(body, { ...version5 }));
});

test.each([
  [
    'new Queue(some(3))',
    ['enqueue(item())', 'push(id++)'],
    ['dequeue()', 'pop()'],
    ['contains(id - 9)'],
  ],
  [
    'Deque.fromArray(some(3))',
    ['pushBack(item())', 'pushFront(item())'],
    ['popBack()', 'popFront()'],
    [],
  ],
  ['new Deque()', ['pushBack(item())'], ['popFront()'], []],
  ['new Deque()', ['pushFront(item())'], ['popBack()'], []],
])('%s with %j is the same as the package', async (made, adds, takes, more) => {
  const body = exercise(made, adds, takes, [...READERS, 'back()', 'clone().size()', ...more]);
  expect(await inSandbox(pool, body)).toEqual(onNode(body, { Queue, Deque }));
});

test('a queue of bare numbers serves both versions in one file', async () => {
  const body = `
    const other = { element: 7 }, q = new MinPriorityQueue().enqueue(3).enqueue(1).enqueue(2);
    const { element, priority } = q.back();
    return [other.element, q.dequeue(), q.dequeue().element, element, priority, q.enqueue('a', 9).front()];`;
  expect(await inSandbox(pool, body)).toEqual([7, 1, 2, 3, 3, { priority: 3, element: 3 }]);
});

test('numbers are left alone without such a queue', async () => {
  const body = `new MinPriorityQueue((n) => n).enqueue(1); return 'element' in Object(1);`;
  expect(await inSandbox(pool, body)).toBe(false);
});

test.each([
  ['MinPriorityQueue()', 'n'],
  ['MinPriorityQueue()', '[n], n'],
  ['MinPriorityQueue((a) => a[0])', '[n]'],
  ['MaxPriorityQueue({ priority: (a) => a[0] })', '[n]'],
  ['PriorityQueue((a, b) => a[0] - b[0])', '[n]'],
])('an item costs under 50,000 gas in a %s of 5,000, given (%s)', async (made, args) => {
  const body = `${seeded(1)} const q = new ${made};
    for (let i = 0; i < 5000; i++) { const n = random(1e6); q.enqueue(${args}) }
    while (!q.isEmpty()) q.dequeue();`;
  expect((await gasOf(pool, body)) / 5000).toBeLessThan(50_000);
});
