import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'two-searches', title: 'Two searches' },
    { id: 'search-from-each', title: 'Search from each chamber', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'counts-chambers',
      verdict: 'wrong-answer',
      hint: 'You count the chambers on the path. Its length is the number of tunnels, which is one fewer.',
      program: {
        solution: 'two-searches',
        find: 'distance[start] = 0',
        replace: 'distance[start] = 1',
      },
    },
    {
      id: 'starts-at-one',
      verdict: 'wrong-answer',
      hint: 'You give the greatest distance from chamber 1. A longest path need not end there.',
      program: { solution: 'two-searches', find: 'farthestFrom(end)', replace: 'farthestFrom(1)' },
    },
    {
      id: 'passes-through-one',
      verdict: 'wrong-answer',
      hint: 'You join the two deepest branches at chamber 1. A longest path may lie wholly within one branch, so try every chamber as its highest point.',
      program: {
        solution: 'two-searches',
        find: 'console.log(farthestFrom(end).length);',
        replace: `const branches = neighbours[1].splice(0).map((first) => {
  neighbours[first] = neighbours[first].filter((other) => other !== 1);
  return farthestFrom(first).length + 1;
});
const [deepest = 0, second = 0] = branches.sort((a, b) => b - a);
console.log(deepest + second);`,
      },
    },
    {
      id: 'one-way-tunnels',
      verdict: 'wrong-answer',
      hint: 'You follow each tunnel only from its first chamber to its second. They are listed either way round, so store both directions.',
      program: { solution: 'two-searches', find: 'neighbours[b].push(a);', replace: '' },
    },
  ],
} satisfies Programs;
