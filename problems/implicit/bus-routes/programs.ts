import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'bfs', title: 'BFS that boards each bus once' },
    { id: 'stops-only', title: 'BFS that marks only stops', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'counts-changes',
      verdict: 'wrong-answer',
      hint: 'You count the changes, but the first bus needs a ticket too.',
      program: {
        solution: 'bfs',
        find: 'return rides;',
        replace: 'return Math.max(rides - 1, 0);',
      },
    },
    {
      id: 'unserved-before-same-stop',
      verdict: 'wrong-answer',
      hint: 'If `source` equals `target` the answer is 0, even when no bus calls there. Test for that first.',
      program: {
        solution: 'bfs',
        find: 'const boarded = new Set();',
        replace: 'const boarded = new Set();\n  if (!busesAt.has(source)) return -1;',
      },
    },
    {
      id: 'rides-one-way',
      verdict: 'wrong-answer',
      hint: 'A bus goes round and round, so it also reaches the stops listed before the one where you board.',
      program: {
        solution: 'bfs',
        find: 'next of routes[bus]',
        replace: 'next of routes[bus].slice(routes[bus].indexOf(stop))',
      },
    },
    {
      id: 'source-on-no-route',
      verdict: 'runtime-error',
      hint: 'Your program fails when no bus calls at `source`. Looking up that stop gives `undefined` in JavaScript and a `KeyError` in Python, not an empty list.',
      program: { solution: 'bfs', find: ' ?? []', replace: '' },
    },
    {
      id: 'two-passes',
      verdict: 'wrong-answer',
      hint: 'The routes come in no useful order, so a fixed number of passes over them misses some journeys. Carry on until nothing new is reached.',
      program: `function numBusesToDestination(routes, source, target) {
  const rides = new Map([[source, 0]]);
  const ridesTo = (stop) => rides.get(stop) ?? Infinity;
  for (const route of [...routes, ...routes]) {
    const aboard = 1 + route.reduce((best, stop) => Math.min(best, ridesTo(stop)), Infinity);
    for (const stop of route) if (aboard < ridesTo(stop)) rides.set(stop, aboard);
  }
  return rides.get(target) ?? -1;
}`,
    },
    {
      id: 'boards-again',
      verdict: 'time-limit',
      hint: 'Long routes are too slow for you. Check that a route is read only once, and not again at each of its stops: mark buses as well as stops.',
      program: { solution: 'bfs', find: 'if (boarded.has(bus)) continue;', replace: '' },
    },
  ],
  equivalent: {
    '21:13 guard dropped':
      'A stop is then queued once for each of its buses, but its first copy still leaves the queue first, and the later ones find every bus boarded.',
  },
} satisfies Programs;
