import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'disjoint-sets', title: 'Disjoint sets' },
    { id: 'relabel', title: 'Relabel a cluster', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'every-bridge-joins',
      verdict: 'wrong-answer',
      hint: 'You count one cluster fewer after every bridge. A bridge between two islands of one cluster changes nothing.',
      program: {
        solution: 'disjoint-sets',
        find: '${clusters} ${largest}',
        replace: '${n - i - 1} ${largest}',
      },
    },
    {
      id: 'joins-a-cluster-to-itself',
      verdict: 'wrong-answer',
      hint: 'A bridge within one cluster doubles its size in your count. Compare the two roots before you add their sizes.',
      program: {
        solution: 'disjoint-sets',
        find: 'if (a !== b) {',
        replace: `if (a === b) largest = Math.max(largest, (size[a] *= 2));
  else {`,
      },
    },
    {
      id: 'latest-not-largest',
      verdict: 'wrong-answer',
      hint: 'You print the size of the cluster that was joined last. An earlier one may be larger, so keep the greatest size so far.',
      program: {
        solution: 'disjoint-sets',
        find: 'Math.max(largest, size[a])',
        replace: 'size[a]',
      },
    },
    {
      id: 'parent-not-root',
      verdict: 'wrong-answer',
      hint: 'An island’s parent need not be the root of its cluster. Climb until an island is its own parent.',
      program: {
        solution: 'disjoint-sets',
        find: 'if (parent[island] !== island) parent[island] = find(parent[island]);',
        replace: '',
      },
    },
    {
      id: 'long-chains',
      verdict: 'time-limit',
      hint: 'Some bridges cost you a step for each island of a large cluster. With disjoint sets, hang the smaller tree from the larger, or shorten each path that you climb.',
      program: `const [n, m, ...ends] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
const parent = Array.from({ length: n + 1 }, (_, island) => island);
const size = parent.map(() => 1);
function find(island) {
  while (parent[island] !== island) island = parent[island];
  return island;
}
let clusters = n;
let largest = 1;
const answers = [];
for (let i = 0; i < m; i++) {
  const a = find(ends[2 * i]);
  const b = find(ends[2 * i + 1]);
  if (a !== b) {
    parent[b] = a;
    largest = Math.max(largest, (size[a] += size[b]));
    clusters--;
  }
  answers.push(clusters + ' ' + largest);
}
console.log(answers.join('\\n'));`,
    },
  ],
  equivalent: {
    '18:15 1 → 0':
      'The first bridge joins two islands, so the largest size is 2 before any is printed.',
    '25:19 < → <=': 'Of two trees of one size, either may go under the other.',
  },
} satisfies Programs;
