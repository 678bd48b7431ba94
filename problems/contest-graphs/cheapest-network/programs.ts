import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'kruskal', title: 'Kruskal’s algorithm' },
    { id: 'scan-cables', title: 'Grow from hut 1', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'counts-the-offers',
      verdict: 'wrong-answer',
      hint: 'Having `n - 1` cables on offer does not mean that they connect all the huts. Count those that you really lay.',
      program: { solution: 'kruskal', find: 'laid === n - 1', replace: 'm >= n - 1' },
    },
    {
      id: 'every-hut-has-a-cable',
      verdict: 'wrong-answer',
      hint: 'Every hut may have a cable while the huts still fall into separate groups. They are connected only once `n - 1` cables have each joined two groups.',
      program: {
        solution: 'kruskal',
        find: 'laid === n - 1',
        replace: 'new Set(cables.flatMap(({ a, b }) => [a, b])).size === n',
      },
    },
    {
      id: 'both-ends-seen',
      verdict: 'wrong-answer',
      hint: 'You pass over a cable when both of its huts have one already. They may be in different groups, which only this cable joins.',
      program: {
        solution: 'kruskal',
        find: 'if (rootA === rootB) continue;',
        replace: `var seen = seen ?? new Set();
  if (seen.has(a) && seen.has(b)) continue;
  seen.add(a).add(b);`,
      },
    },
    {
      id: 'sorts-as-text',
      verdict: 'wrong-answer',
      hint: 'Your prices are ordered as text, in which 10 comes before 9. Sort them as numbers.',
      program: {
        solution: 'kruskal',
        find: 'x.price - y.price',
        replace: '(`${x.price}` < `${y.price}` ? -1 : 1)',
      },
    },
    {
      id: 'thirty-two-bits',
      verdict: 'wrong-answer',
      hint: 'Your total wraps around at 32 bits. It comes near 10¹⁴, so keep it in a 64-bit integer or a plain JavaScript number.',
      program: {
        solution: 'kruskal',
        find: 'total += price',
        replace: 'total = (total + price) | 0',
      },
    },
  ],
  equivalent: {
    '11:41 1 → 0':
      'Hut n then has `undefined` as its parent, which serves as a root like any other.',
  },
} satisfies Programs;
