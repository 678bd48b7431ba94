import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'trie', title: 'Trie' },
    { id: 'prefix-set', title: 'A set of prefixes' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'prefix-is-a-word',
      verdict: 'wrong-answer',
      hint: '`search` says yes to the mere start of a word. Mark the node where each word ends, and test that mark.',
      program: { solution: 'trie', find: ' && node.isWord', replace: '' },
    },
    {
      id: 'only-leaves-are-words',
      verdict: 'wrong-answer',
      hint: 'A word may end inside a longer one, at a node that has children. Being a leaf is not the test: keep a mark.',
      program: { solution: 'trie', find: '&& node.isWord', replace: '&& node.children.size === 0' },
    },
    {
      id: 'word-is-no-prefix',
      verdict: 'wrong-answer',
      hint: 'A word begins with itself, so `startsWith` needs no letter to follow the prefix.',
      program: {
        solution: 'trie',
        find: 'this.find(prefix) !== null',
        replace: 'this.find(prefix)?.children.size > 0',
      },
    },
    {
      id: 'overwrites-children',
      verdict: 'wrong-answer',
      hint: 'Inserting a word wipes out earlier ones that start with the same letter. Make a child only where there is none.',
      program: {
        solution: 'trie',
        find: 'if (!node.children.has(letter)) {',
        replace: '{',
      },
    },
    {
      id: 'marks-only-new-nodes',
      verdict: 'wrong-answer',
      hint: 'A word is lost when it is inserted after a longer one that begins with it. Mark its last node even if that node was there already.',
      program: {
        solution: 'trie',
        find: 'node.isWord = true;',
        replace: 'if (node.children.size === 0) node.isWord = true;',
      },
    },
    {
      id: 'undefined-for-false',
      verdict: 'wrong-answer',
      hint: '`search` returns `undefined` or `None` at a node that was never marked. Return false there.',
      program: {
        solution: 'trie',
        find: '&& node.isWord',
        replace: '&& (node.isWord || undefined)',
      },
    },
  ],
} satisfies Programs;
