import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'shoelace', title: 'The shoelace formula' },
    { id: 'trapezoids', title: 'Trapezoids' },
  ],
  mistakes: [
    {
      id: 'keeps-the-sign',
      verdict: 'wrong-answer',
      hint: 'Your answer is negative when the corners run clockwise. Take the absolute value of the sum.',
      program: { solution: 'shoelace', find: 'total < 0n ? -total : total', replace: 'total' },
    },
    {
      id: 'left-open',
      verdict: 'wrong-answer',
      hint: 'Your sum lacks one edge: the one from the last corner back to the first.',
      program: { solution: 'shoelace', find: 'i < n;', replace: 'i < n - 1;' },
    },
    {
      id: 'convex-only',
      verdict: 'wrong-answer',
      hint: 'You add the triangles from the first corner as if all were inside the field. At a dent, some must be taken away: keep their signs until the end.',
      program: {
        solution: 'shoelace',
        find: 'total += a.x * b.y - b.x * a.y;',
        replace: `const { x, y } = corners[0];
  const part = (a.x - x) * (b.y - y) - (b.x - x) * (a.y - y);
  total += part < 0n ? -part : part;`,
      },
    },
    {
      id: 'prints-the-area',
      verdict: 'wrong-answer',
      hint: 'You print the area, rounded down. The answer is twice the area, so do not divide by 2.',
      program: {
        solution: 'shoelace',
        find: 'total < 0n ? -total : total',
        replace: '(total < 0n ? -total : total) / 2n',
      },
    },
    {
      id: 'rounds',
      verdict: 'wrong-answer',
      hint: 'Your last digits are off when coordinates are large. Products near 10¹⁸ do not fit a double exactly, so use 64-bit integers, or `BigInt`.',
      program: {
        solution: 'shoelace',
        find: 'a.x * b.y - b.x * a.y',
        replace: 'BigInt(Number(a.x * b.y) - Number(b.x * a.y))',
      },
    },
    {
      id: 'thirty-two-bits',
      verdict: 'wrong-answer',
      language: 'cpp',
      hint: 'Your products wrap around at 32 bits. Two `int` values are multiplied as `int`, whatever holds the result, so make the coordinates `long long`.',
      program: { solution: 'shoelace', find: 'vector<long long>', replace: 'vector<int>' },
    },
  ],
  equivalent: {
    '16:28 < → <=': 'Negating 0 gives 0.',
  },
} satisfies Programs;
