import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'table', title: 'Table of suffixes' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'zero-stands-alone',
      verdict: 'wrong-answer',
      hint: 'You let a 0 be a code on its own. It can only be the second digit of 10 or 20.',
      program: {
        solution: 'table',
        find: "if (s[i] === '0') continue;",
        replace: "if (s[i] === '0') { ways[i] = ways[i + 1]; continue; }",
      },
    },
    {
      id: 'allows-a-leading-zero',
      verdict: 'wrong-answer',
      hint: 'You accept a pair such as `06` as 6. No code starts with 0.',
      program: {
        solution: 'table',
        find: "if (s[i] === '0') continue;",
        replace: "if (s[i] === '0') { if (s[i + 1] > '0') ways[i] = ways[i + 2]; continue; }",
      },
    },
    {
      id: 'any-zero-is-fatal',
      verdict: 'wrong-answer',
      hint: 'A 0 does not always spoil the string: 10 and 20 are codes.',
      program: { solution: 'table', find: 'continue;', replace: 'return 0;' },
    },
    {
      id: 'tests-each-digit-apart',
      verdict: 'wrong-answer',
      hint: 'You miss 17, 18 and 19. The second digit must be at most 6 only when the first is 2.',
      program: {
        solution: 'table',
        find: 'Number(s.slice(i, i + 2)) <= 26',
        replace: "s[i] <= '2' && s[i + 1] <= '6'",
      },
    },
    {
      id: 'a-pair-adds-one',
      verdict: 'wrong-answer',
      hint: 'A valid pair does not add just one way. It adds as many as there are for the digits beyond it.',
      program: { solution: 'table', find: '+= ways[i + 2]', replace: '+= 1' },
    },
  ],
  equivalent: {
    '3:33 1 → 0': 'The next line adds the missing last entry.',
  },
} satisfies Programs;
