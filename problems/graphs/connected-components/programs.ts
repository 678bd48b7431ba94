import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'search', title: 'One search for each component' },
    { id: 'union-find', title: 'Union-find' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'one-way-edges',
      verdict: 'wrong-answer',
      hint: 'You follow an edge `[a, b]` only from `a` to `b`. List it at both of its ends.',
      program: { solution: 'search', find: 'neighbors[b].push(a);', replace: '' },
    },
    {
      id: 'misses-lone-nodes',
      verdict: 'wrong-answer',
      hint: 'You count only the nodes that some edge names. A node with no edges is a component too.',
      program: {
        solution: 'search',
        find: 'if (seen.has(start))',
        replace: 'if (seen.has(start) || neighbors[start].length === 0)',
      },
    },
    {
      id: 'every-edge-merges',
      verdict: 'wrong-answer',
      hint: 'You take one off the count for every edge. An edge between nodes that are connected already merges nothing.',
      program: { solution: 'union-find', find: 'if (rootA === rootB) continue;', replace: '' },
    },
    {
      id: 'links-nodes-not-roots',
      verdict: 'wrong-answer',
      hint: 'You give a node a new parent, which tears it from its old group. To merge two groups, link their roots.',
      program: {
        solution: 'union-find',
        find: 'parent[rootA] = rootB;',
        replace: 'parent[a] = rootB;',
      },
    },
    {
      id: 'counts-parents',
      verdict: 'wrong-answer',
      hint: 'You count the different parents, but a node’s parent need not be its root. Count the roots.',
      program: {
        solution: 'union-find',
        find: 'return count;',
        replace: 'return new Set(parent).size;',
      },
    },
  ],
} satisfies Programs;
