import type { Programs } from '../../../judge/problem/definition.ts';

/** Takes the first word that fits, in the order that `compare` gives, and never goes back. */
const greedy = (compare: string): string => `function wordBreak(s, wordDict) {
  wordDict.sort((a, b) => ${compare});
  while (s) {
    const word = wordDict.find((one) => s.startsWith(one));
    if (!word) return false;
    s = s.slice(word.length);
  }
  return true;
}`;

export default {
  solutions: [
    { id: 'table', title: 'Table of prefixes' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'longest-word-first',
      verdict: 'wrong-answer',
      hint: 'You commit to the longest word that fits. It may take letters that the next word needs, so try the shorter ones too.',
      program: greedy('b.length - a.length'),
    },
    {
      id: 'shortest-word-first',
      verdict: 'wrong-answer',
      hint: 'You cut as soon as you have a word. A longer word may be the one that works, so keep both options.',
      program: greedy('a.length - b.length'),
    },
    {
      id: 'first-listed-word',
      verdict: 'wrong-answer',
      hint: 'You commit to the first listed word that fits. If the rest then fails, go on to the other words.',
      program: greedy('0'),
    },
    {
      id: 'erases-words',
      verdict: 'wrong-answer',
      hint: 'Erasing a word wherever it appears can break up other words, and join letters that were not neighbours. Cut from one end.',
      program: `function wordBreak(s, wordDict) {
  return wordDict.reduce((rest, word) => rest.replaceAll(word, ''), s) === '';
}`,
    },
    {
      id: 'each-word-once',
      verdict: 'wrong-answer',
      hint: 'You use each word at most once. It may be used any number of times.',
      program: `function wordBreak(s, wordDict) {
  return s === '' || wordDict.some((word) =>
    s.startsWith(word) && wordBreak(s.slice(word.length), wordDict.filter((other) => other !== word)));
}`,
    },
    {
      id: 'ignores-what-comes-before',
      verdict: 'wrong-answer',
      hint: 'You check only that a word ends the string. The letters before that word must be cut into words too.',
      program: { solution: 'table', find: 'canCut[start] && ', replace: '' },
    },
  ],
  equivalent: {
    '6:18 1 → 0': 'No word can start before the first letter.',
    '7:33 < → <=': 'No word is empty.',
  },
} satisfies Programs;
