import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'backtracking', title: 'Backtracking' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'every-order',
      verdict: 'wrong-answer',
      hint: 'You list a combination once for each of its orders. Never go back to a candidate that comes before the last one chosen.',
      program: { solution: 'backtracking', find: 'let i = start', replace: 'let i = 0' },
    },
    {
      id: 'no-reuse',
      verdict: 'wrong-answer',
      hint: 'You use each candidate at most once. After choosing one, it must still be on offer.',
      program: { solution: 'backtracking', find: 'explore(i, ', replace: 'explore(i + 1, ' },
    },
    {
      id: 'records-the-path-itself',
      verdict: 'wrong-answer',
      hint: 'Your combinations come out empty, because each is the one list that the search goes on to undo. Record a copy.',
      program: { solution: 'backtracking', find: '[...path]', replace: 'path' },
    },
    {
      id: 'assumes-sorted',
      verdict: 'wrong-answer',
      hint: 'You stop at the first candidate that is too large, but a smaller one may follow it. Sort them first, or only skip it.',
      program: { solution: 'backtracking', find: 'continue;', replace: 'break;' },
    },
    {
      id: 'never-undoes',
      verdict: 'wrong-answer',
      hint: 'Numbers from earlier attempts stay in your combinations. Take each choice off the path after exploring it.',
      program: { solution: 'backtracking', find: 'path.pop();', replace: '' },
    },
  ],
} satisfies Programs;
