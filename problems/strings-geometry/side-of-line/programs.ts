import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [{ id: 'cross-product', title: 'The cross product' }],
  mistakes: [
    {
      id: 'sides-swapped',
      verdict: 'wrong-answer',
      hint: 'You have left and right the wrong way round. Here `y` grows upwards, and the ship faces from point 1 towards point 2.',
      program: {
        solution: 'cross-product',
        find: 'ux * vy - uy * vx',
        replace: 'uy * vx - ux * vy',
      },
    },
    {
      id: 'above-is-left',
      verdict: 'wrong-answer',
      hint: 'You call every point above the line `LEFT`. When the ship sails towards smaller `x`, what is above is on its right.',
      program: {
        solution: 'cross-product',
        find: 'ux * vy - uy * vx',
        replace: '(ux * vy - uy * vx) * (ux < 0n ? -1n : 1n)',
      },
    },
    {
      id: 'only-the-segment',
      verdict: 'wrong-answer',
      hint: 'A point in line with the other two is `TOUCH` even if it does not lie between them. The line has no ends.',
      program: {
        solution: 'cross-product',
        find: "answers.push('TOUCH')",
        replace: "answers.push(vx * (vx - ux) + vy * (vy - uy) <= 0n ? 'TOUCH' : 'RIGHT')",
      },
    },
    {
      id: 'rounds',
      verdict: 'wrong-answer',
      hint: 'Points that only just miss the line come out as `TOUCH`. Two products near 10¹⁸ may differ by 1, which floating point rounds away. Use 64-bit integers, or `BigInt`.',
      program: { solution: 'cross-product', find: 'BigInt(tokens', replace: 'Number(tokens' },
    },
    {
      id: 'thirty-two-bits',
      verdict: 'wrong-answer',
      language: 'cpp',
      hint: 'Your products wrap around at 32 bits. Two `int` values are multiplied as `int`, whatever holds the result, so make the coordinates `long long`.',
      program: { solution: 'cross-product', find: 'long long ux', replace: 'int ux' },
    },
  ],
} satisfies Programs;
