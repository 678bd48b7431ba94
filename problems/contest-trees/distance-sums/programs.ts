import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'rerooting', title: 'Rerooting' },
    { id: 'search-from-each', title: 'Search from each village', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'nobody-gets-nearer',
      verdict: 'wrong-answer',
      hint: 'When the fair moves to a child, you add a path for those outside its subtree, but do not take one off for those inside. The change is `n - 2 * size`.',
      program: {
        solution: 'rerooting',
        find: ' - size[node] + (n - size[node])',
        replace: ' + (n - size[node])',
      },
    },
    {
      id: 'subtree-without-its-top',
      verdict: 'wrong-answer',
      hint: 'Your subtree sizes leave out the village at the top. Its own walker gets nearer too, when the fair moves there.',
      program: {
        solution: 'rerooting',
        find: '- size[node] + (n - size[node])',
        replace: '+ n - 2 * (size[node] - 1)',
      },
    },
    {
      id: 'in-order-of-number',
      verdict: 'wrong-answer',
      hint: 'You work out some villages before their parents. A parent may have the higher number, so go in the order of the search.',
      program: {
        solution: 'rerooting',
        find: 'order.slice(1)',
        replace: 'order.slice(1).sort((a, b) => a - b)',
      },
    },
    {
      id: 'thirty-two-bits',
      verdict: 'wrong-answer',
      hint: 'Your totals wrap around at 32 bits. The end of the longest chain has 19,999,900,000, so use 64-bit integers or plain JavaScript numbers.',
      program: {
        solution: 'rerooting',
        find: 'const total = neighbours.map(() => 0);',
        replace: 'const total = new Int32Array(n + 1);',
      },
    },
  ],
  equivalent: {
    '15:37 0 → 1':
      'The root is then its own parent, which changes only its size, and that is never read.',
  },
} satisfies Programs;
