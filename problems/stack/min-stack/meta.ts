import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Min Stack',
  knownAs: 'Min Stack',
  number: 155,
  order: 2,
  outsidePlan: true,
  difficulty: 'medium',
  tags: ['stack', 'design'],
  summary: 'Build a stack that knows its least item at any moment.',
} satisfies Meta;
