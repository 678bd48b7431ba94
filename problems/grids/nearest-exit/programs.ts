import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [{ id: 'bfs', title: 'Plain BFS' }],
  mistakes: [
    {
      id: 'entrance-is-exit',
      verdict: 'wrong-answer',
      hint: 'The entrance is not an exit, even when it is on the border. The answer is never 0.',
      program: {
        solution: 'bfs',
        find: 'const [startRow, startCol] = entrance;',
        replace: `const [startRow, startCol] = entrance;
  if ([0, height - 1].includes(startRow) || [0, width - 1].includes(startCol)) return 0;`,
      },
    },
    {
      id: 'returns-to-entrance',
      verdict: 'wrong-answer',
      hint: 'Your search steps away from the entrance, steps back, and takes it for an exit. Mark the entrance as seen before you begin.',
      program: { solution: 'bfs', find: 'seen[startRow][startCol] = true;', replace: '' },
    },
    {
      id: 'steps-outside',
      verdict: 'wrong-answer',
      hint: 'Your answers are one too large. The entrance is 0 steps away, and the walk ends on the border cell, not beyond it.',
      program: { solution: 'bfs', find: 'return steps + 1;', replace: 'return steps + 2;' },
    },
    {
      id: 'assumes-square',
      verdict: 'wrong-answer',
      hint: 'The maze need not be square. Its height is the length of `maze`, and its width is the length of `maze[0]`.',
      program: { solution: 'bfs', find: 'width = maze[0].length', replace: 'width = maze.length' },
    },
    {
      id: 'misses-far-sides',
      verdict: 'wrong-answer',
      hint: 'You miss the exits at the bottom and on the right. The last row is the height less 1, and the last column is the width less 1.',
      program: {
        solution: 'bfs',
        find: 'r === height - 1 || c === 0 || c === width - 1',
        replace: 'r === height || c === 0 || c === width',
      },
    },
    {
      id: 'stack-for-queue',
      verdict: 'wrong-answer',
      hint: 'You find a way out, but not always the shortest. Explore the oldest waiting cell first, not the newest.',
      program: {
        solution: 'bfs',
        find: `for (let head = 0; head < queue.length; head++) {
    const [row, col, steps] = queue[head];`,
        replace: `while (queue.length > 0) {
    const [row, col, steps] = queue.pop();`,
      },
    },
  ],
  equivalent: {
    '21:23 + → -':
      'Each direction has its mirror image in the list, so the same neighbours are tried.',
    '22:23 + → -':
      'Each direction has its mirror image in the list, so the same neighbours are tried.',
  },
} satisfies Programs;
