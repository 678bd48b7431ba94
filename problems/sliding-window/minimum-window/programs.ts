import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'sliding-window', title: 'Sliding window' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'ignores-repeats',
      verdict: 'wrong-answer',
      hint: 'Your window holds each letter of `t` once. It must hold it as often as `t` does.',
      program: {
        solution: 'sliding-window',
        find: 'const need =',
        replace: 't = [...new Set(t)];\n  const need =',
      },
    },
    {
      id: 'counts-spare-copies',
      verdict: 'wrong-answer',
      hint: 'A spare copy of one letter is standing in for another. Count a letter as found only while it is still needed.',
      program: { solution: 'brute-force', find: '!need.get(s[end])', replace: '!need.has(s[end])' },
    },
    {
      id: 'stops-at-the-first-window',
      verdict: 'wrong-answer',
      hint: 'You return the window that ends first. A shorter one may come later.',
      program: {
        solution: 'sliding-window',
        find: 'const needed',
        replace: 'if (best) break;\n    const needed',
      },
    },
    {
      id: 'whole-string-means-none',
      verdict: 'wrong-answer',
      hint: 'You miss the answer when it is the whole of `s`. Start with a best length that no window can have.',
      program: {
        solution: 'sliding-window',
        find: 'return best ?',
        replace: 'return best && best.right - best.left + 1 < s.length ?',
      },
    },
    {
      id: 'needs-the-order-of-t',
      verdict: 'wrong-answer',
      hint: 'You look for the letters in the order that `t` has them. Any order will do.',
      program: {
        solution: 'brute-force',
        find: '!need.get(s[end])',
        replace: 's[end] !== t[t.length - missing]',
      },
    },
    {
      id: 'ignores-case',
      verdict: 'wrong-answer',
      hint: 'A capital letter and its lower-case one are different letters here.',
      program: `function minWindow(s, t) {
  const lower = s.toLowerCase();
  const need = new Map([...lower].map((letter) => [letter, 0]));
  for (const letter of t.toLowerCase()) need.set(letter, (need.get(letter) ?? 0) + 1);
  let missing = t.length;
  let best = '';
  for (let left = 0, right = 0; right < s.length; right++) {
    if (need.get(lower[right]) > 0) missing--;
    need.set(lower[right], need.get(lower[right]) - 1);
    for (; missing === 0; left++) {
      if (!best || right - left + 1 < best.length) best = s.slice(left, right + 1);
      need.set(lower[left], need.get(lower[left]) + 1);
      if (need.get(lower[left]) > 0) missing++;
    }
  }
  return best;
}`,
    },
  ],
  equivalent: {
    '8:31 < → <=': 'What lies past the end is no needed letter, so it completes no window.',
    '13:35 < → <=': 'Of two windows of one length, either is right.',
  },
} satisfies Programs;
