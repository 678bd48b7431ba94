import type { Programs } from '../../../judge/problem/definition.ts';

const SHRINK = 'while (inWindow.has(s[right])) inWindow.delete(s[left++]);';

export default {
  solutions: [
    { id: 'sliding-window', title: 'Sliding window' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'starts-afresh-at-a-repeat',
      verdict: 'wrong-answer',
      hint: 'At a repeat you throw the whole window away. What comes after the earlier copy is still of use.',
      program: {
        solution: 'sliding-window',
        find: SHRINK,
        replace:
          'if (inWindow.has(s[right])) {\n      inWindow.clear();\n      left = right;\n    }',
      },
    },
    {
      id: 'left-edge-moves-back',
      verdict: 'wrong-answer',
      hint: 'A copy that has already left the window pulls your left edge back. It must only move right.',
      program: `function lengthOfLongestSubstring(s) {
  const lastAt = new Map();
  let left = 0;
  let best = 0;
  for (let right = 0; right < s.length; right++) {
    if (lastAt.has(s[right])) left = lastAt.get(s[right]) + 1;
    lastAt.set(s[right], right);
    best = Math.max(best, right - left + 1);
  }
  return best;
}`,
    },
    {
      id: 'drops-only-one',
      verdict: 'wrong-answer',
      hint: 'At a repeat you drop one character, which may not be the copy. Go on until the copy has left.',
      program: { solution: 'sliding-window', find: 'while (', replace: 'if (' },
    },
    {
      id: 'counts-different-characters',
      verdict: 'wrong-answer',
      hint: 'You count the different characters of the whole string. They must stand together, with no repeat among them.',
      program: `function lengthOfLongestSubstring(s) {
  return new Set(s).size;
}`,
    },
    {
      id: 'measures-only-at-repeats',
      verdict: 'wrong-answer',
      hint: 'You miss a stretch that runs to the end of the string, where no repeat comes to close it.',
      program: `function lengthOfLongestSubstring(s) {
  let part = '';
  let best = 0;
  for (const char of s) {
    if (part.includes(char)) best = Math.max(best, part.length);
    part = part.slice(part.indexOf(char) + 1) + char;
  }
  return best;
}`,
    },
    {
      id: 'ignores-case',
      verdict: 'wrong-answer',
      hint: 'A capital letter and its lower-case one are different characters here.',
      program: {
        solution: 'sliding-window',
        find: 'let left',
        replace: 's = s.toLowerCase();\n  let left',
      },
    },
  ],
} satisfies Programs;
