import { expect, test } from 'vitest';
import { openDebugSession } from '../../../judge/explain/bugs/find.ts';
import { followSearch } from '../../../judge/explain/bugs/states.ts';
import { openPool } from '../../support/judging.ts';
import { open } from '../../support/problems.ts';

const judge = { problem: await open('course-order'), pool: openPool() };

const js = (loop) => `function findOrder(n, pairs) {
  const need = Array(n).fill(0), order = [];
  let q = [];
  for (const [a] of pairs) need[a]++;
  need.forEach((k, i) => k || q.push(i));
  const freed = (u) => pairs.filter(([a, b]) => b === u && !--need[a]).map(([a]) => a);
  ${loop}
  return order;
}`;

const py = (loop) => `def findOrder(n, pairs):
  need, order, q = [sum(a == i for a, _ in pairs) for i in range(n)], [], []
  def freed(u):
    for a, b in pairs:
      need[a] -= b == u
      if b == u and not need[a]: yield a
  [q.append(i) for i in range(n) if not need[i]]
  ${loop.replaceAll('\n', '\n  ')}
  return order`;

async function queuedBy(source) {
  const solution = { source, language: source.startsWith('def') ? 'py' : 'js' };
  return followSearch(await openDebugSession(judge, solution), '[4,[[2,0],[2,1],[3,2]]]');
}

test.each([
  js(
    'while (q.length) { const u = q.shift(); order.push(u); for (const v of freed(u)) q.push(v) }',
  ),
  js('for (const u of q) { order.push(u); for (const v of freed(u)) q.push(v) }'),
  js(
    'for (let i = 0; i < q.length; i++) { order.push(q[i]); for (const v of freed(q[i])) q.push(v) }',
  ),
  js(
    'while (q.length) { const next = []; for (const u of q) { order.push(u); for (const v of freed(u)) next.push(v) } q = next }',
  ),
  py('while q:\n  u = q.pop(0)\n  order.append(u)\n  for v in freed(u): q.append(v)'),
  py(
    'while q:\n  u = heapq.heappop(q)\n  order.append(u)\n  for v in freed(u): heapq.heappush(q, v)',
  ),
  py(
    'while q:\n  level, q = q, []\n  for u in level:\n    order.append(u)\n    for v in freed(u): q.append(v)',
  ),
])('what goes into the result is not counted as queued: %#', async (source) => {
  const queued = await queuedBy(source);
  expect(queued.map(({ state }) => state)).toEqual([0, 1, 2, 3]);
  expect(queued.every(({ step }) => step >= 0)).toBe(true);
});

test.each([
  js('while (q.length) { const u = q.pop(); order.push(u); for (const v of freed(u)) q.push(v) }'),
  js('const visit = (u) => { order.push(u); freed(u).forEach(visit) }; q.forEach(visit);'),
])('a program with no queue has nothing said of one: %#', async (source) => {
  expect(await queuedBy(source)).toEqual([]);
});
