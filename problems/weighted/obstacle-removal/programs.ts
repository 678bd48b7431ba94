import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'deque', title: '0-1 BFS' },
    { id: 'rounds', title: 'One flood for each removal' },
  ],
  mistakes: [
    {
      id: 'right-and-down',
      verdict: 'wrong-answer',
      hint: 'Your answers are those of a track that only goes right and down. The best one may double back, up or to the left, to get round a boulder.',
      program: {
        solution: 'deque',
        find: 'nr < 0 || nr >= rows || nc < 0',
        replace: 'dr < 0 || nr >= rows || dc < 0',
      },
    },
    {
      id: 'plain-queue',
      verdict: 'wrong-answer',
      hint: 'A plain queue reaches each cell by the fewest steps, not the fewest removals. Put a clear cell at the front of the queue, and a boulder at the back.',
      program: {
        solution: 'deque',
        find: 'if (removed >= fewest[nr][nc]) continue;',
        replace: `if (fewest[nr][nc] === Infinity) {
        fewest[nr][nc] = removed;
        deque.pushBack([nr, nc]);
      }
      continue;`,
      },
    },
    {
      id: 'assumes-square',
      verdict: 'wrong-answer',
      hint: 'The field need not be square. Its width is the length of `grid[0]`, and its height is the length of `grid`.',
      program: { solution: 'deque', find: 'cols = grid[0].length', replace: 'cols = grid.length' },
    },
    {
      id: 'joined-key',
      verdict: 'wrong-answer',
      hint: 'Two cells seem to share a key. Joined with nothing between, `(1, 10)` and `(11, 0)` both give `"110"`. Use `r * cols + c`.',
      program: {
        solution: 'deque',
        find: 'const [r, c] = deque.popFront();',
        replace: `const [r, c] = deque.popFront();
    deque.done ??= new Set();
    if (deque.done.has('' + r + c)) continue;
    deque.done.add('' + r + c);`,
      },
    },
    {
      id: 'small-infinity',
      verdict: 'wrong-answer',
      hint: 'Your stand-in for "not reached yet" is too small. A single row can need 99,998 removals, so start from infinity.',
      program: { solution: 'deque', find: '() => Infinity', replace: '() => 999' },
    },
  ],
  equivalent: {
    '19:22 + → -': 'The four steps are symmetric, so this only reorders them.',
    '20:22 + → -': 'The four steps are symmetric, so this only reorders them.',
  },
} satisfies Programs;
