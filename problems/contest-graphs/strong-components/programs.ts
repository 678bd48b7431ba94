import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'kosaraju', title: 'Kosaraju’s algorithm' },
    { id: 'search-both-ways', title: 'Search both ways', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'ignores-direction',
      verdict: 'wrong-answer',
      hint: 'You group squares that are joined by streets in either direction. Two squares share a district only if each can be reached from the other.',
      program: {
        solution: 'kosaraju',
        find: 'entering[b].push(a);',
        replace: 'entering[b].push(a);\n  entering[a].push(b);',
      },
    },
    {
      id: 'earliest-finished-first',
      verdict: 'wrong-answer',
      hint: 'Your search over the reversed streets runs on into other districts. Start it from the square that the first search finished last.',
      program: { solution: 'kosaraju', find: 'finished.reverse()', replace: 'finished' },
    },
    {
      id: 'order-of-arrival',
      verdict: 'wrong-answer',
      hint: 'You order the squares by when the first search reaches them. Note each when the search is done with it, after all that lies beyond.',
      program: {
        solution: 'kosaraju',
        find: 'const label =',
        replace: `finished.length = 0;
const onward = leaving.map(() => []);
for (let i = 2; i < tokens.length; i += 2) onward[tokens[i]].push(Number(tokens[i + 1]));
function visit(square) {
  if (!seen[square]) return;
  seen[square] = false;
  finished.push(square);
  onward[square].forEach(visit);
}
for (let start = 1; start <= n; start++) visit(start);
const label =`,
      },
    },
    {
      id: 'street-into-finished-district',
      verdict: 'wrong-answer',
      hint: 'A street into a district that is already complete lowers your low-link value, although no way leads back from there. Count only squares that are still on the stack.',
      program: `const [n, m, ...ends] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
const leaving = Array.from({ length: n + 1 }, () => []);
for (let i = 0; i < m; i++) leaving[ends[2 * i]].push(ends[2 * i + 1]);
const low = leaving.map(() => 0);
const label = leaving.map(() => 0);
const stack = [];
let clock = 0;
let districts = 0;
function visit(square) {
  const arrival = (low[square] = ++clock);
  stack.push(square);
  for (const to of leaving[square]) {
    if (!low[to]) visit(to);
    low[square] = Math.min(low[square], low[to]);
  }
  if (low[square] < arrival) return;
  districts++;
  while (!label[square]) label[stack.pop()] = districts;
}
for (let start = 1; start <= n; start++) if (!low[start]) visit(start);
console.log(districts);
console.log(label.slice(1).join(' '));`,
    },
    {
      id: 'labels-from-zero',
      verdict: 'wrong-answer',
      hint: 'Your labels start at 0. They must run from 1 to `k`.',
      program: {
        solution: 'kosaraju',
        find: 'label.slice(1)',
        replace: 'label.slice(1).map((one) => one - 1)',
      },
    },
  ],
} satisfies Programs;
