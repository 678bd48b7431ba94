import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Open the Lock',
  knownAs: 'Open the Lock',
  number: 752,
  order: 4,
  difficulty: 'medium',
  tags: ['BFS', 'bidirectional BFS', 'strings'],
  summary: 'Turn four wheels to a code without ever showing one that jams the lock.',
} satisfies Meta;
