import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Target Subarrays',
  knownAs: 'Subarray Sums II',
  cses: 1661,
  order: 4,
  difficulty: 'medium',
  tags: ['prefix sums', 'counting', 'coordinate compression', 'anti-hash', 'standard input'],
  summary: 'Count the stretches of a list that add up to a target.',
} satisfies Meta;
