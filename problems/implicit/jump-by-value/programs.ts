import type { Programs } from '../../../judge/problem/definition.ts';

const START_IS_SEEN = 'Room 0 is seen from the start, so it is skipped either way.';

export default {
  solutions: [
    { id: 'bfs', title: 'Plain BFS' },
    { id: 'every-portal', title: 'BFS that rereads the portals', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'never-walks-left',
      verdict: 'wrong-answer',
      hint: 'You may walk left as well as right. A step back can lead to a portal that saves many moves.',
      program: { solution: 'bfs', find: 'room - 1, ', replace: '' },
    },
    {
      id: 'portals-only-forward',
      verdict: 'wrong-answer',
      hint: 'A portal also leads to earlier rooms with the same code, and the best route may need one of them.',
      program: {
        solution: 'bfs',
        find: '...portals',
        replace: '...portals.filter((to) => to > room)',
      },
    },
    {
      id: 'last-portal-only',
      verdict: 'wrong-answer',
      hint: 'A portal leads to every room with the same code, not just the last. Keep a list of rooms for each code.',
      program: {
        solution: 'bfs',
        find: 'roomsWith.get(code).push(room);',
        replace: 'roomsWith.set(code, [room]);',
      },
    },
    {
      id: 'counts-rooms',
      verdict: 'wrong-answer',
      hint: 'Every answer is one too large. Count the moves, not the rooms: the first room takes none.',
      program: { solution: 'bfs', find: '[[0, 0]]', replace: '[[0, 1]]' },
    },
    {
      id: 'rereads-portals',
      verdict: 'time-limit',
      hint: 'If 50,000 rooms share a code, and each of them reads the whole list, that is billions of steps. Use the list for a code once, and then delete it.',
      program: { solution: 'bfs', find: 'roomsWith.delete(arr[room]);', replace: '' },
    },
  ],
  equivalent: {
    '18:18 0 → 1': START_IS_SEEN,
    '18:18 < → <=': START_IS_SEEN,
    '18:11 next < 0 → false':
      'Rooms left of 0 have no portals and lead only further left, and the search still ends at the last room.',
  },
} satisfies Programs;
