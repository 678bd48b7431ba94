import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'trie', title: 'Trie and backtracking' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'once-for-each-path',
      verdict: 'wrong-answer',
      hint: 'You list a word once for each path that spells it. Use a set, or take the word out of the trie when you find it.',
      program: { solution: 'trie', find: 'node.word = null;', replace: '' },
    },
    {
      id: 'stops-at-a-word',
      verdict: 'wrong-answer',
      hint: 'You end a path once it spells a word, but a longer word may begin with that one.',
      program: {
        solution: 'trie',
        find: 'found.push(node.word);',
        replace: '{\n      found.push(node.word);\n      node.word = null;\n      return;\n    }',
      },
    },
    {
      id: 'reuses-cells',
      verdict: 'wrong-answer',
      hint: 'Your paths can use a cell twice. Mark each cell for as long as it is on the path.',
      program: { solution: 'trie', find: "board[r][c] = '#';", replace: '' },
    },
    {
      id: 'never-frees-cells',
      verdict: 'wrong-answer',
      hint: 'A cell that one path has tried stays closed to all the others. Free it when the search backs out of it.',
      program: { solution: 'trie', find: 'board[r][c] = letter;', replace: '' },
    },
    {
      id: 'prunes-a-live-branch',
      verdict: 'wrong-answer',
      hint: 'After finding a word you lose longer ones that begin with it. A node may leave the trie only when it has no children.',
      program: {
        solution: 'trie',
        find: 'found.push(node.word);',
        replace: '{\n      found.push(node.word);\n      parent.children.delete(letter);\n    }',
      },
    },
    {
      id: 'keeps-the-cells-of-a-word',
      verdict: 'wrong-answer',
      hint: 'The cells of a word that you have found stay closed to later words. Free them after a success too.',
      program: {
        solution: 'brute-force',
        find: 'board[r][c] = word[i];',
        replace: 'if (!found) board[r][c] = word[i];',
      },
    },
  ],
  equivalent: {
    '16:39 c < 0 → false':
      'A column outside the board holds undefined, for which no node has a child.',
    '16:53 >= → >': 'A column outside the board holds undefined, for which no node has a child.',
    '16:48 || → &&': 'A column outside the board holds undefined, for which no node has a child.',
    '16:48 c >= board[r].length → false':
      'A column outside the board holds undefined, for which no node has a child.',
  },
} satisfies Programs;
