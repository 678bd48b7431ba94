import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'trie', title: 'A trie' },
    { id: 'every-word', title: 'Try every word', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'shortest-word-only',
      verdict: 'wrong-answer',
      hint: 'At each position you take only the shortest word that fits. Longer ones may begin with it, so keep going.',
      program: {
        solution: 'trie',
        find: '(ways[i + 1] + ways[start]) % MODULUS;',
        replace: '(ways[i + 1] + ways[start]) % MODULUS;\n    if (isWord[node]) break;',
      },
    },
    {
      id: 'starts-count-as-words',
      verdict: 'wrong-answer',
      hint: 'You count pieces that are only the start of a word. Mark the nodes at which a word ends, and count only there.',
      program: { solution: 'trie', find: 'if (isWord[node]) ', replace: '' },
    },
    {
      id: 'overwrites',
      verdict: 'wrong-answer',
      hint: 'You say whether there is a reading, and not how many there are. Several words may end at one position, so add up what each brings.',
      program: {
        solution: 'trie',
        find: 'ways[i + 1] + ways[start]',
        replace: 'ways[i + 1] || ways[start]',
      },
    },
    {
      id: 'never-reduces',
      verdict: 'wrong-answer',
      hint: 'Your count is not reduced. Take it modulo 10⁹ + 7 after every addition.',
      program: { solution: 'trie', find: ' % MODULUS', replace: '' },
    },
    {
      id: 'trie-too-small',
      verdict: 'wrong-answer',
      hint: 'You lose words when the list is long. The trie needs a node for each letter of the list, up to a million, however short the string is.',
      program: { solution: 'trie', find: "words.join('').length + 1", replace: '500_000' },
    },
  ],
  equivalent: {
    '23:29 < → <=': 'No letter is left to follow from the end of the string.',
    '25:27 < → <=': 'Past the end there is no letter, so no child is found and the walk stops.',
  },
} satisfies Programs;
