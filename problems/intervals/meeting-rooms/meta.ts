import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Meeting Rooms',
  knownAs: 'Meeting Rooms',
  number: 252,
  order: 1,
  difficulty: 'easy',
  tags: ['intervals', 'sorting'],
  summary: 'Tell whether one person can attend every meeting in a list.',
} satisfies Meta;
