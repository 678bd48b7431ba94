import type { Programs } from '../../../judge/problem/definition.ts';

const MIRRORED =
  'Each direction has its mirror image in the list, so the same neighbours are tried.';

export default {
  solutions: [{ id: 'bfs', title: 'BFS in waves' }],
  mistakes: [
    {
      id: 'one-start',
      verdict: 'wrong-answer',
      hint: 'Your mould spreads from only one of the rotten oranges. They all act at once, so queue every one of them before the first minute.',
      program: { solution: 'bfs', find: 'slot === 2', replace: 'slot === 2 && wave.length === 0' },
    },
    {
      id: 'extra-minute',
      verdict: 'wrong-answer',
      hint: 'You count a last minute in which nothing rots. The clock stops as soon as no fresh orange is left.',
      program: {
        solution: 'bfs',
        find: 'while (fresh > 0)',
        replace: 'while (fresh > 0 || wave.length > 0)',
      },
    },
    {
      id: 'ignores-survivors',
      verdict: 'wrong-answer',
      hint: 'The mould may stop spreading while an orange is still fresh. Check for that at the end, and return `-1`.',
      program: {
        solution: 'bfs',
        find: 'return -1;',
        replace: 'return Math.max(0, minutes - 1);',
      },
    },
    {
      id: 'empty-crate',
      verdict: 'wrong-answer',
      hint: 'A crate with no oranges has no fresh ones, so its answer is 0. Return `-1` only when a fresh orange is left.',
      program: {
        solution: 'bfs',
        find: 'let minutes = 0;',
        replace: 'if (wave.length === 0) return -1;\n  let minutes = 0;',
      },
    },
    {
      id: 'crosses-gaps',
      verdict: 'wrong-answer',
      hint: 'Your mould crosses empty slots. It can spread only to a cell that holds `1`.',
      program: {
        solution: 'bfs',
        find: `if (grid[r]?.[c] !== 1) continue;
        grid[r][c] = 2;
        fresh--;`,
        replace: `if (!(grid[r]?.[c] < 2)) continue;
        fresh -= grid[r][c];
        grid[r][c] = 2;`,
      },
    },
    {
      id: 'spreads-at-once',
      verdict: 'wrong-answer',
      hint: 'Your mould moves more than one slot in a minute. An orange that has just gone rotten must wait for the next minute before it spreads.',
      program: `function orangesRotting(grid) {
  let minutes = 0;
  while (grid.flat().includes(1)) {
    const before = String(grid);
    grid.forEach((slots, r) => slots.forEach((slot, c) => {
      const around = [grid[r - 1]?.[c], grid[r + 1]?.[c], slots[c - 1], slots[c + 1]];
      if (slot === 1 && around.includes(2)) slots[c] = 2;
    }));
    if (String(grid) === before) return -1;
    minutes++;
  }
  return minutes;
}`,
    },
  ],
  equivalent: { '25:25 + → -': MIRRORED, '26:25 + → -': MIRRORED },
} satisfies Programs;
