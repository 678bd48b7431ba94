import type { Programs } from '../../../judge/problem/definition.ts';

const LEFT_IS_LOWER = 'height[left] < height[right]';

export default {
  solutions: [
    { id: 'two-pointers', title: 'Two pointers' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'drops-the-taller-wall',
      verdict: 'wrong-answer',
      hint: 'You move away from the taller wall. It is the lower one that can do no better.',
      program: {
        solution: 'two-pointers',
        find: LEFT_IS_LOWER,
        replace: 'height[left] > height[right]',
      },
    },
    {
      id: 'looks-ahead',
      verdict: 'wrong-answer',
      hint: 'Moving towards the taller next wall can drop one of the best pair. Drop the lower of the two current walls.',
      program: {
        solution: 'two-pointers',
        find: LEFT_IS_LOWER,
        replace: 'height[left + 1] > height[right - 1]',
      },
    },
    {
      id: 'moves-both',
      verdict: 'wrong-answer',
      hint: 'You only try walls that are equally far from the two ends. Move one index at a time.',
      program: {
        solution: 'two-pointers',
        find: `if (${LEFT_IS_LOWER}) left++;\n    else`,
        replace: 'left++;',
      },
    },
    {
      id: 'counts-walls-as-width',
      verdict: 'wrong-answer',
      hint: 'Your tanks are one unit too wide. Neighbouring walls are 1 apart.',
      program: { solution: 'two-pointers', find: '(right - left)', replace: '(right - left + 1)' },
    },
    {
      id: 'stops-when-it-falls',
      verdict: 'wrong-answer',
      hint: 'You stop once a tank holds less than the one before. Taller walls may stand further in.',
      program: {
        solution: 'two-pointers',
        find: 'best = Math.max',
        replace:
          'if ((right - left) * Math.min(height[left], height[right]) < best) break;\n    best = Math.max',
      },
    },
    {
      id: 'insists-on-the-tallest',
      verdict: 'wrong-answer',
      hint: 'The tallest wall need not be in the best pair. Two lower ones may be much further apart.',
      program: `function maxArea(height) {
  const tallest = height.indexOf(height.reduce((a, b) => Math.max(a, b)));
  return height.reduce((best, own, i) => Math.max(best, own * Math.abs(i - tallest)), 0);
}`,
    },
  ],
  equivalent: {
    '5:17 < → <=': 'A tank of no width holds nothing.',
    '8:24 < → <=': 'Of two equal walls, either may be dropped.',
  },
} satisfies Programs;
