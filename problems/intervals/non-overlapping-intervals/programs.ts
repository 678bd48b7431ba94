import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'earliest-end', title: 'Earliest end first' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'earliest-start',
      verdict: 'wrong-answer',
      hint: 'Of two that overlap, you keep the one that starts first, but it may be long and block many others. Keep the one that ends first.',
      program: { solution: 'earliest-end', find: 'a[1] - b[1]', replace: 'a[0] - b[0]' },
    },
    {
      id: 'touching-overlaps',
      verdict: 'wrong-answer',
      hint: 'Intervals that only touch, as `[1,2]` and `[2,3]` do, can both stay.',
      program: { solution: 'earliest-end', find: 'start < lastEnd', replace: 'start <= lastEnd' },
    },
    {
      id: 'starts-from-zero',
      verdict: 'wrong-answer',
      hint: 'Intervals may start below 0, and you drop all those that do. Begin with an end that lies before every start.',
      program: { solution: 'earliest-end', find: '-Infinity', replace: '0' },
    },
    {
      id: 'dropped-still-blocks',
      verdict: 'wrong-answer',
      hint: 'An interval that you have dropped still blocks the next one. Compare with the last that you kept.',
      program: { solution: 'earliest-end', find: 'else lastEnd', replace: 'lastEnd' },
    },
    {
      id: 'counts-kept',
      verdict: 'wrong-answer',
      hint: 'You return how many intervals can stay. The question is how many must go.',
      program: {
        solution: 'earliest-end',
        find: 'return dropped',
        replace: 'return intervals.length - dropped',
      },
    },
    {
      id: 'shortest-first',
      verdict: 'wrong-answer',
      hint: 'Keeping the shortest first can fail: one short interval may straddle the point where two long ones touch. Go by where they end.',
      program: `function eraseOverlapIntervals(intervals) {
  intervals.sort((a, b) => a[1] - a[0] - (b[1] - b[0]));
  const kept = [];
  for (const [start, end] of intervals) {
    if (kept.every((other) => other[1] <= start || end <= other[0])) kept.push([start, end]);
  }
  return intervals.length - kept.length;
}`,
    },
  ],
} satisfies Programs;
