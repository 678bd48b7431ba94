import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'descend-the-tree', title: 'Descend a segment tree' },
    { id: 'try-each-ferry', title: 'Try each ferry', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'best-fit',
      verdict: 'wrong-answer',
      hint: 'You pick the ferry that fits most tightly. A group takes the earliest one that has room, however much.',
      program: {
        solution: 'try-each-ferry',
        find: 'free.findIndex((seats) => seats >= size)',
        replace: 'free.indexOf(Math.min(...free.filter((seats) => seats >= size)))',
      },
    },
    {
      id: 'exact-fit-refused',
      verdict: 'wrong-answer',
      hint: 'A ferry with exactly as many free seats as the group needs is passed over. Compare with `>=`.',
      program: { solution: 'try-each-ferry', find: 'seats >= size', replace: 'seats > size' },
    },
    {
      id: 'takes-the-whole-ferry',
      verdict: 'wrong-answer',
      hint: 'You never use a ferry twice. It loses only the seats that the group takes, and the rest stay free.',
      program: {
        solution: 'descend-the-tree',
        find: 'most[leaf] -= size',
        replace: 'most[leaf] = 0',
      },
    },
    {
      id: 'stale-maximums',
      verdict: 'wrong-answer',
      hint: 'A group is sent to a ferry that no longer has room. After taking seats from a leaf, work out each node above it again.',
      program: {
        solution: 'descend-the-tree',
        find: 'for (let node = leaf >> 1; node > 0; node >>= 1) renew(node);',
        replace: '',
      },
    },
    {
      id: 'follows-the-larger',
      verdict: 'wrong-answer',
      hint: 'You pick the ferry with the most room. Go to the left half whenever it has enough, even if the right has more.',
      program: {
        solution: 'descend-the-tree',
        find: 'most[2 * leaf] >= size',
        replace: 'most[2 * leaf] >= most[2 * leaf + 1]',
      },
    },
  ],
  equivalent: {
    '10:17 < → <=': 'More spare leaves do no harm.',
    '18:36 > → >=': 'Node 0 is never read.',
    '23:14 1 → 0': 'Node 0 has no seats, so the descent goes on from it to node 1.',
  },
} satisfies Programs;
