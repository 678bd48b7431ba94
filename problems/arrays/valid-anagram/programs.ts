import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'letter-counts', title: 'Letter counts' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'same-set-of-letters',
      verdict: 'wrong-answer',
      hint: 'You check which letters occur, but not how often each does.',
      program: `function isAnagram(s, t) {
  const lettersIn = (word) => [...new Set(word)].sort().join('');
  return s.length === t.length && lettersIn(s) === lettersIn(t);
}`,
    },
    {
      id: 'letters-left-over',
      verdict: 'wrong-answer',
      hint: 'Every letter of `t` is in `s`, but `s` may have more. Compare the lengths, or look at what is left over.',
      program: {
        solution: 'letter-counts',
        find: 'if (s.length !== t.length) return false;',
        replace: '',
      },
    },
    {
      id: 'reuses-letters',
      verdict: 'wrong-answer',
      hint: 'One letter of `s` can match several in `t`. Use each one up when it is matched.',
      program: {
        solution: 'letter-counts',
        find: 'counts.set(letter, counts.get(letter) - 1);',
        replace: '',
      },
    },
    {
      id: 'sum-of-codes',
      verdict: 'wrong-answer',
      hint: 'Different letters can have the same sum of codes, as `"ad"` and `"bc"` do. Count each letter apart.',
      program: `function isAnagram(s, t) {
  const total = (word) => [...word].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return s.length === t.length && total(s) === total(t);
}`,
    },
    {
      id: 'xor-of-codes',
      verdict: 'wrong-answer',
      hint: 'With XOR, two copies of a letter cancel even within one string, so `"aa"` matches `"bb"`. Count each letter apart.',
      program: `function isAnagram(s, t) {
  let bits = 0;
  for (const letter of s + t) bits ^= letter.charCodeAt(0);
  return s.length === t.length && bits === 0;
}`,
    },
  ],
} satisfies Programs;
