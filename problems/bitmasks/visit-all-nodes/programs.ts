import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'bfs', title: 'Plain BFS' },
    { id: 'every-order', title: 'Every order of the nodes', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'starts-at-zero',
      verdict: 'wrong-answer',
      hint: 'The walk may start at any node. Put every node in the queue at distance 0, not only node 0.',
      program: {
        solution: 'bfs',
        find: 'graph.map((_, node) => [node, 1 << node])',
        replace: '[[0, 1]]',
      },
    },
    {
      id: 'seen-by-mask',
      verdict: 'wrong-answer',
      hint: 'Two walks that have covered the same nodes still differ in where they stand. Your search acts as if it remembered the mask alone. If you do keep a table by node and mask, check that its rows are separate lists: `fill([])` in JavaScript and `[row] * n` in Python share one.',
      program: { solution: 'bfs', find: 'nextMask * n + next', replace: '-nextMask' },
    },
    {
      id: 'never-revisits',
      verdict: 'wrong-answer',
      hint: 'The walk may pass through a node again, and in a star it has to. Skip repeated states, not repeated nodes.',
      program: {
        solution: 'bfs',
        find: 'if (seen.has(key))',
        replace: 'if (nextMask === mask || seen.has(key))',
      },
    },
    {
      id: 'start-not-counted',
      verdict: 'wrong-answer',
      hint: 'The node you start on is already visited. Its mask should be `1 << node`, not 0.',
      program: { solution: 'bfs', find: '[node, 1 << node]', replace: '[node, 0]' },
    },
    {
      id: 'single-node',
      verdict: 'wrong-answer',
      hint: 'A graph of one node has no edge to take, and its answer is 0. Test the starting states too.',
      program: {
        solution: 'bfs',
        find: 'if (mask === everyNode)',
        replace: 'if (steps > 0 && mask === everyNode)',
      },
    },
    {
      id: 'key-collision',
      verdict: 'wrong-answer',
      hint: 'Different states share a key, so some are skipped unseen. A node number can reach 11, which needs four bits. `mask * n + node` is always safe.',
      program: { solution: 'bfs', find: 'nextMask * n + next', replace: 'nextMask * 8 + next' },
    },
    {
      id: 'tries-every-order',
      verdict: 'time-limit',
      hint: 'Twelve nodes can be ordered in 479 million ways, but there are only 49,152 pairs of node and mask. Search over those.',
      program: `function shortestPathLength(graph) {
  const n = graph.length;
  const dist = graph.map((list, a) => graph.map((_, b) => (a === b ? 0 : list.includes(b) ? 1 : n)));
  for (let k = 0; k < n; k++)
    for (const row of dist) for (let b = 0; b < n; b++) row[b] = Math.min(row[b], row[k] + dist[k][b]);
  function best(at, mask) {
    let least = mask === (1 << n) - 1 ? 0 : Infinity;
    for (let to = 0; to < n; to++)
      if (!(mask & (1 << to))) least = Math.min(least, dist[at][to] + best(to, mask | (1 << to)));
    return least;
  }
  return Math.min(...graph.map((_, start) => best(start, 1 << start)));
}`,
    },
  ],
  equivalent: {
    '7:63 + → -':
      'It bars only unfinished states with masks of the form 2^k - 1. A best walk visits each of its ends once, so it and its reverse cannot both meet one.',
    '9:38 > → >=': 'The graph is connected, so the search returns before a level is empty.',
    '15:36 + → -':
      'Keys stay distinct, and the starts bar only a first step from 0 to n / 2. The reverse of a best walk that begins so is as short.',
    '23:11 1 → 0': 'The graph is connected, so this line is never reached.',
  },
} satisfies Programs;
