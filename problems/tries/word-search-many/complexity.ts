import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'The search is exponential in the length of a word, and a board has at most 12 cells a side, so there is too little room to measure growth.',
  solutions: {
    trie: { time: 'words × length + cells × 3^length', space: 'words × length' },
    'brute-force': { time: 'words × cells × 3^length', space: 'words + length' },
  },
} satisfies Scaling;
