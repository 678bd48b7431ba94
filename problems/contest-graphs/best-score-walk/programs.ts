import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'bellman-ford', title: 'Bellman–Ford' },
    { id: 'all-pairs', title: 'All pairs of ports', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'cycle-with-no-way-on',
      verdict: 'wrong-answer',
      hint: 'You answer -1 for a cycle that gains even when port `n` cannot be reached from it. No journey can use such a cycle.',
      program: { solution: 'bellman-ford', find: 'leadsToEnd.has(to)', replace: 'true' },
    },
    {
      id: 'cycle-out-of-reach',
      verdict: 'wrong-answer',
      hint: 'You answer -1 for a cycle that cannot be reached from port 1. If a very low number stands for “not reached”, take no trip out of a port that still has it.',
      program: { solution: 'bellman-ford', find: '-Infinity', replace: '-1e15' },
    },
    {
      id: 'cycle-that-breaks-even',
      verdict: 'wrong-answer',
      hint: 'You answer -1 for a cycle that gains exactly 0. Going round it brings nothing, so the best gain is still bounded.',
      program: {
        solution: 'bellman-ford',
        find: 'const best =',
        replace: `for (const trip of useful) trip.gain += 1 / 1024;
const log = console.log;
console.log = (gain) => log(Math.floor(gain));
const best =`,
      },
    },
    {
      id: 'waits-for-the-end-to-improve',
      verdict: 'wrong-answer',
      hint: 'You look for a cycle by whether the gain at port `n` goes on rising. A cycle that gains little may need a billion rounds to beat another journey. Ask whether any port that leads to `n` improves.',
      program: {
        solution: 'bellman-ford',
        find: 'console.log(improved ? -1 : best[n]);',
        replace: `const before = best[n];
for (let pass = 0; pass < n; pass++)
  for (const { from, to, gain } of useful) best[to] = Math.max(best[to], best[from] + gain);
console.log(best[n] > before ? -1 : before);`,
      },
    },
    {
      id: 'ignores-loops',
      verdict: 'wrong-answer',
      hint: 'A trip from a port to itself is a cycle too, and may gain. That holds even when there is only one port.',
      program: {
        solution: 'bellman-ford',
        find: '({ to }) => leadsToEnd.has(to)',
        replace: '({ from, to }) => from !== to && leadsToEnd.has(to)',
      },
    },
    {
      id: 'thirty-two-bits',
      verdict: 'wrong-answer',
      hint: 'Your answer wraps around at 32 bits. A journey can gain or lose 2.5·10¹², so use a 64-bit integer or a plain JavaScript number.',
      program: { solution: 'bellman-ford', find: '-1 : best[n]', replace: '-1 : best[n] | 0' },
    },
  ],
  equivalent: {
    '19:27 < → <=': 'Pass n + 1 improves something exactly when pass n does.',
    '19:32 improved → true': 'After a pass that improves nothing, no later one does.',
  },
} satisfies Programs;
