import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'bfs', title: 'BFS on the first wrong place' },
    { id: 'pairs', title: 'Forget the positions' },
  ],
  mistakes: [
    {
      id: 'first-letter-that-fits',
      verdict: 'wrong-answer',
      hint: 'When several letters could put a place right, the first is not always the best. Try each of them.',
      program: {
        solution: 'bfs',
        find: 'queue.push([next, swaps + 1]);',
        replace: `queue.push([next, swaps + 1]);
      break;`,
      },
    },
    {
      id: 'greedy-after-double-fix',
      verdict: 'wrong-answer',
      hint: 'A swap that puts two places right is always safe. But when there is none, the choice still matters: try every letter that fits.',
      program: `function kSimilarity(s1, s2) {
  const row = [...s1];
  let swaps = 0;
  for (let i = 0; i < row.length; i++) {
    if (row[i] === s2[i]) continue;
    const fits = [...row.keys()].filter((j) => row[j] === s2[i] && row[j] !== s2[j]);
    const j = fits.find((j) => s2[j] === row[i]) ?? fits[0];
    [row[i], row[j]] = [row[j], row[i]];
    swaps++;
  }
  return swaps;
}`,
    },
    {
      id: 'half-the-wrong-places',
      verdict: 'wrong-answer',
      hint: 'Half the number of wrong places is only a lower bound, because many swaps put just one place right. From `"abcd"` to `"bcda"` takes three.',
      program: `function kSimilarity(s1, s2) {
  return Math.ceil([...s1].filter((letter, i) => letter !== s2[i]).length / 2);
}`,
    },
    {
      id: 'neighbours-only',
      verdict: 'wrong-answer',
      hint: 'Any two letters may be swapped, however far apart they are. You count swaps of neighbours.',
      program: `function kSimilarity(s1, s2) {
  const row = [...s1];
  let swaps = 0;
  for (const letter of s2) {
    const at = row.indexOf(letter);
    swaps += at;
    row.splice(at, 1);
  }
  return swaps;
}`,
    },
    {
      id: 'equal-strings',
      verdict: 'wrong-answer',
      hint: 'The strings may be equal from the start, and then the answer is `0`.',
      program: { solution: 'bfs', find: 'return swaps;', replace: 'return Math.max(swaps, 1);' },
    },
  ],
  equivalent: {
    '12:22 1 → 0': 'Place i does not hold the letter that it wants, so it is skipped.',
    '12:22 + → -':
      'Place i is skipped, and the one before is either right already or does not exist.',
    '12:29 < → <=': 'Past the end there is undefined, which is not the wanted letter.',
  },
} satisfies Programs;
