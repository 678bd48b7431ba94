import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Nim',
  knownAs: 'Nim Game I',
  cses: 1730,
  order: 4,
  difficulty: 'medium',
  tags: ['game theory', 'nim sum', 'XOR', 'standard input'],
  summary: 'Say who takes the last stone when two perfect players empty some heaps.',
} satisfies Meta;
