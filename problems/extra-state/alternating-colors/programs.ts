import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [{ id: 'bfs', title: 'Plain BFS' }],
  mistakes: [
    {
      id: 'seen-by-stop',
      verdict: 'wrong-answer',
      hint: 'Coming to a stop on red and coming to it on blue open different ways on. Allow each stop one visit for each colour.',
      program: {
        solution: 'bfs',
        find: 'seen[other].has(next)',
        replace: 'seen.red.has(next) || seen.blue.has(next)',
      },
    },
    {
      id: 'red-first',
      verdict: 'wrong-answer',
      hint: 'Your trips all begin on red. The first ride may have either colour.',
      program: { solution: 'bfs', find: "[0, 'blue', 0],", replace: '' },
    },
    {
      id: 'later-arrival',
      verdict: 'wrong-answer',
      hint: 'Where a stop can be reached on both colours, you give the longer trip. Keep the shorter of the two.',
      program: { solution: 'bfs', find: 'if (fewest[stop] === -1) ', replace: '' },
    },
    {
      id: 'skips-loops',
      verdict: 'wrong-answer',
      hint: 'A ride from a stop to itself can be useful: it changes the colour that must come next.',
      program: {
        solution: 'bfs',
        find: 'seen[other].has(next)',
        replace: 'next === stop || seen[other].has(next)',
      },
    },
    {
      id: 'one-colour-a-pair',
      verdict: 'wrong-answer',
      hint: 'The same two stops may be joined by a red edge and a blue one. You lose the red one, so keep the colours apart.',
      program: {
        solution: 'bfs',
        find: 'leaving[from].blue.push(to);',
        replace: `{
    leaving[from].red = leaving[from].red.filter((stop) => stop !== to);
    leaving[from].blue.push(to);
  }`,
      },
    },
    {
      id: 'at-most-n-rides',
      verdict: 'wrong-answer',
      hint: 'You miss trips of `n` rides or more. A shortest trip may pass each stop twice, once on each colour.',
      program: {
        solution: 'bfs',
        find: 'const other =',
        replace: 'if (rides === n - 1) continue;\n    const other =',
      },
    },
  ],
} satisfies Programs;
