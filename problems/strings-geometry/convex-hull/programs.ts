import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'monotone-chain', title: 'The monotone chain' },
    { id: 'gift-wrapping', title: 'Gift wrapping', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'corners-only',
      verdict: 'wrong-answer',
      hint: 'You print only the corners. Nails along an edge count too, so keep a point when the cross product is 0.',
      program: { solution: 'monotone-chain', find: '< 0n', replace: '<= 0n' },
    },
    {
      id: 'sorts-by-x-alone',
      verdict: 'wrong-answer',
      hint: 'Your hull goes wrong where nails have the same `x`. Sort those by `y`.',
      program: { solution: 'monotone-chain', find: ' || a.y - b.y', replace: '' },
    },
    {
      id: 'ends-twice',
      verdict: 'wrong-answer',
      hint: 'You print the leftmost and the rightmost nail twice. Each half of the hull ends where the other begins.',
      program: { solution: 'monotone-chain', find: 'chain.slice(0, -1)', replace: 'chain' },
    },
    {
      id: 'pops-once',
      verdict: 'wrong-answer',
      hint: 'You keep nails that lie inside. One new point may hide several earlier ones, so pop in a loop.',
      program: { solution: 'monotone-chain', find: 'while (', replace: 'if (' },
    },
    {
      id: 'rounds',
      verdict: 'wrong-answer',
      hint: 'Nails that only just miss an edge are taken to be on it. Two products near 10¹⁸ may differ by 1, which floating point rounds away. Use 64-bit integers, or `BigInt`.',
      program: {
        solution: 'monotone-chain',
        find: 'BigInt(b.x - a.x) * BigInt(c.y - a.y) - BigInt(b.y - a.y) * BigInt(c.x - a.x)',
        replace: '(b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)',
      },
    },
  ],
} satisfies Programs;
