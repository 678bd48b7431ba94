import type { Programs } from '../../../judge/problem/definition.ts';

const NEXT = 'const next = marks[landed] === -1 ? landed : marks[landed];';

export default {
  solutions: [{ id: 'bfs', title: 'Plain BFS' }],
  mistakes: [
    {
      id: 'no-zigzag',
      verdict: 'wrong-answer',
      hint: 'The numbers turn round at the end of each row. The bottom row runs left to right, the one above it right to left, and so on.',
      program: { solution: 'bfs', find: 'if (up % 2 === 1) row.reverse();', replace: '' },
    },
    {
      id: 'zigzag-from-top',
      verdict: 'wrong-answer',
      hint: 'You read the rows the wrong way round when `n` is odd. A row’s direction depends on how far it is from the bottom, not from the top.',
      program: { solution: 'bfs', find: 'up % 2 === 1', replace: '(n - 1 - up) % 2 === 0' },
    },
    {
      id: 'chains-jumps',
      verdict: 'wrong-answer',
      hint: 'A roll takes one snake or ladder at most. If it ends where another begins, the counter stays there.',
      program: {
        solution: 'bfs',
        find: NEXT,
        replace: `let next = landed;
      const taken = new Set();
      while (marks[next] > 0 && !taken.has(next)) {
        taken.add(next);
        next = marks[next];
      }`,
      },
    },
    {
      id: 'ignores-snakes',
      verdict: 'wrong-answer',
      hint: 'Snakes are compulsory. If a roll lands on one, the counter must go down it.',
      program: {
        solution: 'bfs',
        find: NEXT,
        replace: 'const next = Math.max(landed, marks[landed]);',
      },
    },
    {
      id: 'avoids-snakes',
      verdict: 'wrong-answer',
      hint: 'Going down a snake can be the best move, because it may leave you just before a long ladder. Search on from its tail too.',
      program: {
        solution: 'bfs',
        find: NEXT,
        replace: `${NEXT}\n      if (next < landed) continue;`,
      },
    },
    {
      id: 'seen-before-jump',
      verdict: 'wrong-answer',
      hint: 'Landing on a square by a roll is not the same as being carried there: only the roll takes its snake or ladder. Test and mark just the square where the counter comes to rest.',
      program: {
        solution: 'bfs',
        find: 'if (seen.has(next)) continue;',
        replace: 'if (seen.has(landed) || seen.has(next)) continue;\n      seen.add(landed);',
      },
    },
  ],
  equivalent: {
    '12:25 1 → 0':
      'A snake may queue square 1 a second time, when all that it leads to is already seen.',
  },
} satisfies Programs;
