import type { Programs } from '../../kit/index.ts';

/** Takes each job that clashes with none taken before it. */
const greedily = (ordered: string) => ({
  solution: 'binary-search',
  find: 'console.log(best.at(-1));',
  replace: `const taken = [];
for (const job of ${ordered}) {
  if (taken.every(({ first, last }) => last < job.first || job.last < first)) taken.push(job);
}
console.log(taken.reduce((total, { pay }) => total + pay, 0));`,
});

export default {
  solutions: [
    { id: 'binary-search', title: 'Binary search on the last days' },
    { id: 'every-earlier-job', title: 'Try every earlier job', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'touching-allowed',
      verdict: 'wrong-answer',
      hint: 'You let a job start on the day when another ends. Both need the crane on that day, so the earlier one must end strictly before.',
      program: {
        solution: 'binary-search',
        find: 'best[endedBefore(first)]',
        replace: 'best[Math.min(endedBefore(first + 1), best.length - 1)]',
      },
    },
    {
      id: 'earliest-end-first',
      verdict: 'wrong-answer',
      hint: 'You always take the job that ends first. That gives the most jobs, but one long job may pay more than several short ones.',
      program: greedily('jobs'),
    },
    {
      id: 'highest-pay-first',
      verdict: 'wrong-answer',
      hint: 'You always take the job that pays most. It may block several that pay more together.',
      program: greedily('jobs.toSorted((a, b) => b.pay - a.pay)'),
    },
    {
      id: 'one-job-for-each-end',
      verdict: 'wrong-answer',
      hint: 'Of several jobs that end on the same day, only the last in the input counts for you. Any of them may be the best.',
      program: {
        solution: 'binary-search',
        find: 'jobs.sort((a, b) => a.last - b.last);',
        replace: `const byEnd = new Map(jobs.splice(0).map((job) => [job.last, job]));
for (const job of byEnd.values()) jobs.push(job);
jobs.sort((a, b) => a.last - b.last);`,
      },
    },
    {
      id: 'sorted-by-start',
      verdict: 'wrong-answer',
      hint: 'You search among the last days, but they are not in order. Sort the jobs by the same day that you search on.',
      program: { solution: 'binary-search', find: 'a.last - b.last', replace: 'a.first - b.first' },
    },
    {
      id: 'thirty-two-bits',
      verdict: 'wrong-answer',
      language: 'cpp',
      hint: 'Your totals wrap around at 32 bits. They reach 2·10¹⁴, so keep them in `long long`.',
      program: {
        solution: 'binary-search',
        find: 'vector<long long> best',
        replace: 'vector<int> best',
      },
    },
  ],
} satisfies Programs;
