import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'binary-lifting', title: 'Binary lifting' },
    { id: 'climb-until-they-meet', title: 'Climb until they meet', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'by-way-of-the-root',
      verdict: 'wrong-answer',
      hint: 'Your routes all go through station 1. They turn at the lowest common ancestor, so take away its depth, twice.',
      program: {
        solution: 'binary-lifting',
        find: ' - 2 * depth[commonAncestor(u, v)]',
        replace: '',
      },
    },
    {
      id: 'shared-part-once',
      verdict: 'wrong-answer',
      hint: 'You take away the common ancestor’s depth once. Both depths include it, so it must go twice.',
      program: { solution: 'binary-lifting', find: '2 * depth[', replace: 'depth[' },
    },
    {
      id: 'one-above-the-other',
      verdict: 'wrong-answer',
      hint: 'When one station is an ancestor of the other, or they are the same, you go one level too high. Once the depths are equal, test whether they have met.',
      program: { solution: 'binary-lifting', find: 'if (u === v) return u;', replace: '' },
    },
    {
      id: 'stops-below-the-meeting',
      verdict: 'wrong-answer',
      hint: 'The jumps leave the two stations just below their common ancestor. Take one more step, to the parent.',
      program: { solution: 'binary-lifting', find: 'return parent[u];', replace: 'return u;' },
    },
    {
      id: 'short-jumps-first',
      verdict: 'wrong-answer',
      hint: 'You try the short jumps first, and may stop well below the meeting point. The distance is not known, so go from the longest jump to the shortest.',
      program: {
        solution: 'binary-lifting',
        find: 'let j = up.length - 1; j >= 0; j--',
        replace: 'let j = 0; j < up.length; j++',
      },
    },
  ],
  equivalent: {
    '16:37 0 → 1':
      'The root is then its own parent. Two jumps that go too far still land on one node.',
    '17:36 0 → 1': 'Every depth is 1 more, and that cancels.',
    '30:25 < → <=': 'The table may get one more row, whose jumps all go too far.',
    '36:18 < → <=': 'At equal depths, it does not matter which is which.',
    '38:23 < → <=': 'No gap has that bit set, so the missing row is never read.',
  },
} satisfies Programs;
