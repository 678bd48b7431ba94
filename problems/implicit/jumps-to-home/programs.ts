import type { Programs } from '../../../judge/problem/definition.ts';

const LIMIT = 'Math.max(x, ...forbidden) + a + b';

export default {
  solutions: [{ id: 'bfs', title: 'Plain BFS' }],
  mistakes: [
    {
      id: 'back-twice',
      verdict: 'wrong-answer',
      hint: 'After a jump back, the next jump must be forward. Keep the direction of the last jump in the state.',
      program: { solution: 'bfs', find: 'if (!cameBack) ', replace: '' },
    },
    {
      id: 'seen-by-stone',
      verdict: 'wrong-answer',
      hint: 'A stone reached by a jump back offers less than the same stone reached forwards. Mark the stone together with the direction, or the first visit shuts out the better one.',
      program: { solution: 'bfs', find: '`${stone},${cameBack}`', replace: 'stone' },
    },
    {
      id: 'never-overshoots',
      verdict: 'wrong-answer',
      hint: 'The frog may pass its home and come back. Do not stop the search at `x`.',
      program: { solution: 'bfs', find: LIMIT, replace: 'x' },
    },
    {
      id: 'bound-ignores-forbidden',
      verdict: 'wrong-answer',
      hint: 'Your search stops too near home. The frog may have to pass the furthest forbidden stone before it can turn, so the bound must depend on that too.',
      program: { solution: 'bfs', find: LIMIT, replace: 'x + a + b' },
    },
    {
      id: 'guessed-bound',
      verdict: 'wrong-answer',
      hint: 'Your search stops too soon. A route may need a stone `a + b` beyond the furthest forbidden one, which can be close to 6,000.',
      program: { solution: 'bfs', find: LIMIT, replace: `Math.min(4000, ${LIMIT})` },
    },
    {
      id: 'below-zero',
      verdict: 'wrong-answer',
      hint: 'The path begins at stone 0. A jump back that would land below it cannot be made.',
      program: { solution: 'bfs', find: 'stone < 0 || ', replace: 'stone < -limit || ' },
    },
    {
      id: 'one-count-a-stone',
      verdict: 'wrong-answer',
      hint: 'A stone can be reached in two ways, each with its own count of jumps. Keep the two apart, and let any forward jump land on a stone that has so far been reached only by a jump back.',
      program: `function minimumJumps(forbidden, a, b, x) {
  const limit = ${LIMIT};
  const jumpsTo = new Map([[0, 0]]);
  const queue = [[0, false]];
  for (const [stone, cameBack] of queue) {
    if (stone === x) return jumpsTo.get(x);
    for (const next of cameBack ? [stone + a] : [stone + a, stone - b]) {
      if (next < 0 || next > limit || forbidden.includes(next)) continue;
      if (jumpsTo.has(next) && !cameBack) continue;
      jumpsTo.set(next, jumpsTo.get(stone) + 1);
      queue.push([next, next < stone]);
    }
  }
  return -1;
}`,
    },
  ],
} satisfies Programs;
