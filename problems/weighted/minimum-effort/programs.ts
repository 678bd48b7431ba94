import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'dijkstra', title: 'Dijkstra' },
    { id: 'binary-search', title: 'Binary search on the answer' },
  ],
  mistakes: [
    {
      id: 'adds-the-gaps',
      verdict: 'wrong-answer',
      hint: 'You add the gaps up, but only the biggest one counts. Extend a route with a maximum, not with a sum.',
      program: { solution: 'dijkstra', find: 'Math.max(effort, gap)', replace: 'effort + gap' },
    },
    {
      id: 'drops-are-free',
      verdict: 'wrong-answer',
      hint: 'A drop needs the ladder as much as a climb does. Take the absolute difference.',
      program: { solution: 'dijkstra', find: 'Math.abs', replace: '' },
    },
    {
      id: 'closed-when-queued',
      verdict: 'wrong-answer',
      hint: 'The first way found to a roof may not be the gentlest, because another neighbour may offer a smaller gap. Queue a roof again whenever its effort falls.',
      program: {
        solution: 'dijkstra',
        find: 'needed >= best[nr][nc]',
        replace: 'best[nr][nc] !== Infinity',
      },
    },
    {
      id: 'right-and-down',
      verdict: 'wrong-answer',
      hint: 'Your answers are those of routes that only go right and down. The gentlest route may wind in all four directions.',
      program: { solution: 'dijkstra', find: 'of WAYS', replace: 'of [WAYS[0], WAYS[2]]' },
    },
    {
      id: 'never-zero',
      verdict: 'wrong-answer',
      hint: 'A level route takes an effort of 0, and so does a town of one roof. If you search for the answer, start from 0.',
      program: { solution: 'binary-search', find: 'let low = 0;', replace: 'let low = 1;' },
    },
  ],
  equivalent: {
    '12:16 0 → 1':
      'The heap still starts at 0. At worst the first roof is queued once more, and improves nothing.',
    '21:22 + → -': 'The four steps are symmetric, so this only reorders them.',
    '22:22 + → -': 'The four steps are symmetric, so this only reorders them.',
  },
} satisfies Programs;
