import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'nim-sum', title: 'The nim sum' },
    { id: 'search', title: 'Search the game', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'parity-of-stones',
      verdict: 'wrong-answer',
      hint: 'You decide by whether the number of stones is odd. That would hold if a move took exactly one, but it may take any number from a heap.',
      program: { solution: 'nim-sum', find: 'xor ^= next()', replace: 'xor ^= next() % 2' },
    },
    {
      id: 'parity-of-heaps',
      verdict: 'wrong-answer',
      hint: 'You decide by whether the number of heaps is odd. A player need not take a heap whole, so their sizes matter.',
      program: { solution: 'nim-sum', find: 'xor ^= next()', replace: 'xor ^= Math.sign(next())' },
    },
    {
      id: 'only-pairs-cancel',
      verdict: 'wrong-answer',
      hint: 'Heaps that pair up are lost for the first player, but so are others: try 1, 2 and 3. Look for pairs among the binary digits of the sizes.',
      program: {
        solution: 'nim-sum',
        find: 'for (let i = 0; i < n; i++) xor ^= next();',
        replace: `const odd = new Set();
  for (const heap of Array.from({ length: n }, next)) if (!odd.delete(heap)) odd.add(heap);
  xor = odd.size;`,
      },
    },
    {
      id: 'carries-over',
      verdict: 'wrong-answer',
      hint: 'Each answer depends on the games before it. Start every game afresh.',
      program: { solution: 'nim-sum', find: 'let xor = 0;', replace: 'var xor = xor ?? 0;' },
    },
    {
      id: 'last-stone-loses',
      verdict: 'wrong-answer',
      hint: 'Your answers are those of the game in which taking the last stone loses. Here it wins, so heaps of one stone need no special case.',
      program: {
        solution: 'nim-sum',
        find: 'for (let i = 0; i < n; i++) xor ^= next();',
        replace: `const heaps = Array.from({ length: n }, next);
  for (const heap of heaps) xor ^= heap;
  if (heaps.every((heap) => heap === 1)) xor ^= 1;`,
      },
    },
  ],
} satisfies Programs;
