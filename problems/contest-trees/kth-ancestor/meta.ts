import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Kth Ancestor',
  knownAs: 'Company Queries I',
  cses: 1687,
  order: 3,
  difficulty: 'medium',
  tags: ['trees', 'binary lifting', 'ancestors', 'standard input'],
  summary: 'Trace manuscripts back through many generations of copies.',
} satisfies Meta;
