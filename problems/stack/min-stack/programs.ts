import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'two-stacks', title: 'A second stack of minimums' },
    { id: 'pairs', title: 'Each item with the least so far' },
  ],
  mistakes: [
    {
      id: 'forgets-a-repeat',
      verdict: 'wrong-answer',
      hint: 'When the least value is on the stack twice and one copy is popped, you lose both. Note a value that equals the minimum too.',
      program: { solution: 'two-stacks', find: 'val <= this', replace: 'val < this' },
    },
    {
      id: 'minimum-outlives-its-item',
      verdict: 'wrong-answer',
      hint: 'You give the least value that was ever pushed. Once it has been popped, the earlier minimum must come back.',
      program: { solution: 'two-stacks', find: ' this.minimums.pop();', replace: ';' },
    },
    {
      id: 'compares-with-the-top',
      verdict: 'wrong-answer',
      hint: 'You compare a new item with the one below it. Compare it with the least of all that are below it.',
      program: {
        solution: 'pairs',
        find: 'Math.min(val, this.getMin())',
        replace: 'Math.min(val, this.top())',
      },
    },
  ],
} satisfies Programs;
