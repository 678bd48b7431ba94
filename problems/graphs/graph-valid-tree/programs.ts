import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'search', title: 'Count the edges, then search' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'only-counts-edges',
      verdict: 'wrong-answer',
      hint: 'You accept any graph with `n - 1` edges. They may form a cycle in one place, and leave a node cut off in another.',
      program: { solution: 'search', find: 'return seen.size === n;', replace: 'return true;' },
    },
    {
      id: 'only-connected',
      verdict: 'wrong-answer',
      hint: 'You accept any connected graph, even one with a cycle. How many edges can a tree have?',
      program: {
        solution: 'search',
        find: 'if (edges.length !== n - 1) return false;',
        replace: '',
      },
    },
    {
      id: 'only-no-cycle',
      verdict: 'wrong-answer',
      hint: 'You accept any graph without a cycle, even one in several pieces. Every node must be reached too.',
      program: {
        solution: 'brute-force',
        find: 'return reachedFrom(0).size === n;',
        replace: 'return true;',
      },
    },
    {
      id: 'one-way-edges',
      verdict: 'wrong-answer',
      hint: 'You follow an edge `[a, b]` only from `a` to `b`. List it at both of its ends.',
      program: { solution: 'search', find: 'neighbors[b].push(a);', replace: '' },
    },
    {
      id: 'way-back-is-a-cycle',
      verdict: 'wrong-answer',
      hint: 'You refuse every tree that has an edge. If you look for cycles, do not count the edge by which you have just come.',
      program: {
        solution: 'search',
        find: 'if (seen.has(next)) continue;',
        replace: 'if (seen.has(next)) return false;',
      },
    },
    {
      id: 'every-node-has-an-edge',
      verdict: 'wrong-answer',
      hint: 'You take a graph to be connected when each node has an edge. Two separate pieces can have that too.',
      program: {
        solution: 'search',
        find: 'return seen.size === n;',
        replace: 'return n === 1 || new Set(edges.flat()).size === n;',
      },
    },
  ],
} satisfies Programs;
