import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'trie', title: 'Trie' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'prefix-is-a-word',
      verdict: 'wrong-answer',
      hint: 'You accept a pattern that matches only the start of a word. A word must end where the pattern does.',
      program: { solution: 'trie', find: 'return node.isWord;', replace: 'return true;' },
    },
    {
      id: 'tries-one-child',
      verdict: 'wrong-answer',
      hint: 'At a dot you try only the first letter that could follow. If that fails, go on to the others.',
      program: {
        solution: 'trie',
        find: 'if (matches(child, i + 1)) return true;',
        replace: 'return matches(child, i + 1);',
      },
    },
    {
      id: 'last-dot-takes-any-child',
      verdict: 'wrong-answer',
      hint: 'For a dot at the end of the pattern, you accept any next letter. A word must also end at that letter.',
      program: {
        solution: 'trie',
        find: 'if (matches(child, i + 1))',
        replace: 'if (i === word.length - 1 || matches(child, i + 1))',
      },
    },
    {
      id: 'dot-may-be-nothing',
      verdict: 'wrong-answer',
      hint: 'You let a dot match beyond the end of a word. It stands for exactly one letter.',
      program: {
        solution: 'trie',
        find: 'return false;',
        replace: "return node.isWord && word.slice(i) === '.';",
      },
    },
    {
      id: 'only-leaves-are-words',
      verdict: 'wrong-answer',
      hint: 'You miss a word when a longer one begins with it. Mark where each word ends: being a leaf is not the test.',
      program: {
        solution: 'trie',
        find: 'return node.isWord;',
        replace: 'return node.children.size === 0;',
      },
    },
    {
      id: 'stale-cache',
      verdict: 'wrong-answer',
      hint: 'You repeat a pattern’s earlier answer, although a word that matches it has been added since.',
      program: {
        solution: 'trie',
        find: 'return matches(this.root, 0);',
        replace:
          'this.cache ??= Object.create(null);\n    return (this.cache[word] ??= matches(this.root, 0));',
      },
    },
  ],
} satisfies Programs;
