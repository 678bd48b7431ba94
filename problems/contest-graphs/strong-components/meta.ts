import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Strong Components',
  knownAs: 'Planets and Kingdoms',
  cses: 1683,
  order: 5,
  difficulty: 'hard',
  tags: ['strongly connected components', 'SCC', 'Kosaraju', 'Tarjan', 'DFS', 'standard input'],
  summary: 'Group the squares of a one-way town by which can reach each other.',
} satisfies Meta;
