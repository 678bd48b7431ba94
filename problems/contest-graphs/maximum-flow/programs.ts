import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'edmonds-karp', title: 'Edmonds–Karp' },
    { id: 'dinic', title: 'Dinic’s algorithm' },
    { id: 'any-path', title: 'Any path with room', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'never-takes-back',
      verdict: 'wrong-answer',
      hint: 'An early path can block better ones, and you never undo it. Water that is sent from `a` to `b` makes as much room from `b` to `a`, and the search must be able to go that way.',
      program: { solution: 'edmonds-karp', find: 'room[to][from] += amount;', replace: '' },
    },
    {
      id: 'last-parallel-pipe',
      verdict: 'wrong-answer',
      hint: 'Of several pipes from one junction to another, you keep only the last. Their capacities add up.',
      program: {
        solution: 'edmonds-karp',
        find: 'room[a][b] += next();',
        replace: 'room[a][b] = next();',
      },
    },
    {
      id: 'wipes-opposite-pipe',
      verdict: 'wrong-answer',
      hint: 'Setting the room from `b` to `a` to 0 wipes out a real pipe that runs that way. Leave what is there.',
      program: {
        solution: 'edmonds-karp',
        find: 'room[a][b] += next();',
        replace: 'room[a][b] += next();\n  room[b][a] = 0;',
      },
    },
    {
      id: 'two-way-pipes',
      verdict: 'wrong-answer',
      hint: 'You let water run backwards through an empty pipe. The way back starts with no room, and gains only what is sent forwards.',
      program: {
        solution: 'edmonds-karp',
        find: 'room[a][b] += next();',
        replace: 'room[b][a] = room[a][b] += next();',
      },
    },
    {
      id: 'thirty-two-bits',
      verdict: 'wrong-answer',
      hint: 'Your total wraps around at 32 bits. It reaches 10¹², and so can the room between two junctions.',
      program: {
        solution: 'edmonds-karp',
        find: 'total += amount',
        replace: 'total = (total + amount) | 0',
      },
    },
  ],
} satisfies Programs;
