import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'sweep', title: 'Sweep the starts and ends' },
    { id: 'heap', title: 'Heap of rooms' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'touching-needs-a-room',
      verdict: 'wrong-answer',
      hint: 'A room is free at the very time when its meeting ends. When an end and a start fall together, take the end first.',
      program: { solution: 'sweep', find: '<= start', replace: '< start' },
    },
    {
      id: 'last-count',
      verdict: 'wrong-answer',
      hint: 'You return how many rooms are in use when the last meeting starts. The busiest time may be earlier, so keep the greatest count.',
      program: {
        solution: 'sweep',
        find: 'Math.max(most, started - ended)',
        replace: 'started - ended',
      },
    },
    {
      id: 'counts-overlaps',
      verdict: 'wrong-answer',
      hint: 'The meetings that overlap one meeting need not overlap one another, and may share a room. Count those under way at one moment.',
      program: `function minMeetingRooms(intervals) {
  const overlaps = (a) => intervals.filter((b) => a[0] < b[1] && b[0] < a[1]).length;
  return Math.max(...intervals.map(overlaps));
}`,
    },
    {
      id: 'heap-unsorted',
      verdict: 'wrong-answer',
      hint: 'You hand out rooms in the order of the list, which is not the order of time. Sort the meetings by start first.',
      program: { solution: 'heap', find: 'intervals.sort((a, b) => a[0] - b[0]);', replace: '' },
    },
    {
      id: 'heap-by-end',
      verdict: 'wrong-answer',
      hint: 'In order of their ends, a late meeting can take the only room that an early starter could have used. Hand out rooms in order of start.',
      program: { solution: 'heap', find: 'a[0] - b[0]', replace: 'a[1] - b[1]' },
    },
    {
      id: 'only-the-previous-room',
      verdict: 'wrong-answer',
      hint: 'You try only the room of the previous meeting. Any room may have come free, so look at the one that ends first.',
      program: `function minMeetingRooms(intervals) {
  intervals.sort((a, b) => a[0] - b[0]);
  let rooms = 1;
  for (let i = 1; i < intervals.length; i++) {
    if (intervals[i][0] < intervals[i - 1][1]) rooms++;
  }
  return rooms;
}`,
    },
  ],
  equivalent: { '6:14 0 → 1': 'There is always a meeting, so the answer is at least 1.' },
} satisfies Programs;
