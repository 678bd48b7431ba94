import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'stack', title: 'Stack' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'ignores-leftovers',
      verdict: 'wrong-answer',
      hint: 'You accept a string in which a bracket is never closed. At the end, nothing may be left open.',
      program: { solution: 'stack', find: 'return owed.length === 0', replace: 'return true' },
    },
    {
      id: 'ignores-stray-closers',
      verdict: 'wrong-answer',
      hint: 'You pass over a closing bracket that comes when nothing is open. It makes the string invalid.',
      program: { solution: 'stack', find: 'owed.length === 0 ||', replace: 'owed.length > 0 &&' },
    },
    {
      id: 'ignores-kinds',
      verdict: 'wrong-answer',
      hint: 'You let any closing bracket close any opening one. The two must be of the same kind.',
      program: { solution: 'stack', find: 'owed.pop() !== bracket', replace: '!owed.pop()' },
    },
    {
      id: 'closes-the-oldest',
      verdict: 'wrong-answer',
      hint: 'You match a closing bracket with the oldest open one. It must close the newest, so push and pop at the same end.',
      program: { solution: 'stack', find: 'owed.pop()', replace: 'owed.shift()' },
    },
    {
      id: 'counts-each-kind',
      verdict: 'wrong-answer',
      hint: 'You accept pairs that cross, as in `([)]`. A count for each kind forgets the order in which they were opened.',
      program: {
        solution: 'stack',
        find: 'owed.length === 0 || owed.pop() !== bracket) return false;',
        replace:
          '!owed.includes(bracket)) return false;\n    else owed.splice(owed.lastIndexOf(bracket), 1);',
      },
    },
    {
      id: 'one-round-of-removal',
      verdict: 'wrong-answer',
      hint: 'You refuse some nested pairs. Removing a pair can bring another together, so one round of removals is not enough.',
      program: {
        solution: 'brute-force',
        find: "if (shorter.length === s.length) return s === '';",
        replace: "return shorter === '';",
      },
    },
  ],
  equivalent: {
    '7:14 owed.length === 0 → false':
      'Popping an empty array gives undefined, which is no bracket.',
  },
} satisfies Programs;
