import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [{ id: 'bfs', title: 'BFS over the safe values' }],
  mistakes: [
    {
      id: 'range-before-goal',
      verdict: 'wrong-answer',
      hint: 'You never reach a goal outside 0 to 1,000, but the last operation may leave that range. Compare a result with the goal before you throw it away.',
      program: {
        solution: 'bfs',
        find: 'result === goal',
        replace: 'result === goal && result >= 0 && result <= 1000',
      },
    },
    {
      id: 'stops-at-999',
      verdict: 'wrong-answer',
      hint: 'The calculator still works when it shows exactly 1,000. The range holds 1,001 values.',
      program: { solution: 'bfs', find: 'result > 1000', replace: 'result >= 1000' },
    },
    {
      id: 'stops-at-zero',
      verdict: 'wrong-answer',
      hint: 'The calculator still works when it comes to 0. Check your lower bound, and any test that treats 0 as false.',
      program: { solution: 'bfs', find: 'result < 0', replace: 'result <= 0' },
    },
    {
      id: 'no-xor',
      verdict: 'wrong-answer',
      hint: 'Your answers are those of a calculator that only adds and subtracts. The third operation is `value ^ num`.',
      program: { solution: 'bfs', find: ', value ^ num]', replace: ']' },
    },
    {
      id: 'drops-large-numbers',
      verdict: 'wrong-answer',
      hint: 'A number far outside the range is still of use: the last operation may need it. Try every one of `nums`.',
      program: {
        solution: 'bfs',
        find: 'num of nums',
        replace: 'num of nums.filter((each) => Math.abs(each) <= 1000)',
      },
    },
    {
      id: 'last-operation-uncounted',
      verdict: 'wrong-answer',
      hint: 'Whenever the goal can be reached, your answer is one too small. The operation that gives the goal counts too.',
      program: { solution: 'bfs', find: 'return operations + 1;', replace: 'return operations;' },
    },
  ],
} satisfies Programs;
