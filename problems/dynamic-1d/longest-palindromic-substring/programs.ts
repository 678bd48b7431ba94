import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'centres', title: 'Grow from each centre' },
    { id: 'table', title: 'Table of ranges' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'odd-lengths-only',
      verdict: 'wrong-answer',
      hint: 'You miss palindromes of even length, whose centre lies between two characters.',
      program: { solution: 'centres', find: 'grow(i, i + 1);', replace: '' },
    },
    {
      id: 'one-kind-of-centre-each',
      verdict: 'wrong-answer',
      hint: 'Where two neighbours are equal, you try only the centre between them. Either can also be a centre on its own, as in `"aaa"`.',
      program: {
        solution: 'centres',
        find: 'grow(i, i);',
        replace: 'if (s[i] !== s[i + 1]) grow(i, i);',
      },
    },
    {
      id: 'ignores-case',
      verdict: 'wrong-answer',
      hint: 'Case matters here: `A` and `a` are different characters.',
      program: {
        solution: 'centres',
        find: 's[left] === s[right]',
        replace: 's[left].toLowerCase() === s[right].toLowerCase()',
      },
    },
    {
      id: 'shared-with-the-reverse',
      verdict: 'wrong-answer',
      hint: 'A substring whose reverse is also in `s` need not be a palindrome. That reverse may stand somewhere else, as in `"abxyba"`.',
      program: {
        solution: 'brute-force',
        find: 'isPalindrome(first, last)',
        replace: "s.includes([...s.slice(first, last + 1)].reverse().join(''))",
      },
    },
    {
      id: 'checks-only-the-ends',
      verdict: 'wrong-answer',
      hint: 'Equal ends are not enough. What lies between them must be a palindrome too.',
      program: {
        solution: 'brute-force',
        find: 'isPalindrome(first, last)',
        replace: 's[first] === s[last]',
      },
    },
    {
      id: 'table-in-the-wrong-order',
      verdict: 'wrong-answer',
      hint: 'You find only palindromes of one or two characters. In a table, that happens when a range is filled before the shorter one inside it.',
      program: {
        solution: 'table',
        find: 'first = s.length - 1; first >= 0; first--',
        replace: 'first = 0; first < s.length; first++',
      },
    },
  ],
  equivalent: {
    '4:33 < → <=': 'Past the end there is no character, so the two ends do not match.',
    '4:12 left >= 0 → true': 'Before the start there is no character, so the ends do not match.',
    '4:25 right < s.length → true': 'Past the end there is no character to match the left one.',
    '10:24 > → >=': 'Any of the longest palindromes is right.',
    '12:23 < → <=': 'A centre past the end grows nothing.',
  },
} satisfies Programs;
