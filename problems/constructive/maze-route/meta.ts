import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Maze Route',
  knownAs: 'Labyrinth',
  cses: 1193,
  order: 4,
  difficulty: 'medium',
  tags: ['BFS', 'grid', 'shortest path', 'path reconstruction', 'standard input'],
  summary: 'Spell out a shortest way through a maze, move by move.',
} satisfies Meta;
