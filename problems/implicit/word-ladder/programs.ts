import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'bfs', title: 'Plain BFS' },
    { id: 'patterns', title: 'Words filed by pattern' },
  ],
  mistakes: [
    {
      id: 'counts-changes',
      verdict: 'wrong-answer',
      hint: 'Count the words, not the changes. `beginWord` is the first of them.',
      program: { solution: 'bfs', find: '[beginWord, 1]', replace: '[beginWord, 0]' },
    },
    {
      id: 'end-outside-list',
      verdict: 'wrong-answer',
      hint: 'The last word must be approved too. If `endWord` is not in the list, there is no ladder.',
      program: { solution: 'bfs', find: 'Set(wordList)', replace: 'Set([...wordList, endWord])' },
    },
    {
      id: 'misses-z',
      verdict: 'wrong-answer',
      hint: 'You never change a letter to `z`. Try all 26 letters: their codes run from 97 to 122, both included.',
      program: { solution: 'bfs', find: 'xyz', replace: 'xy' },
    },
    {
      id: 'levels-run-together',
      verdict: 'wrong-answer',
      hint: 'Your count is out of step with the levels of the search. If you loop over one level, note the length of the queue before the loop: it changes as you take and add words.',
      program: `function ladderLength(beginWord, endWord, wordList) {
  const unused = new Set(wordList);
  const queue = [beginWord];
  for (let count = 1; queue.length > 0; count++) {
    for (let taken = 0; taken < queue.length; taken++) {
      const word = queue.shift();
      if (word === endWord) return count;
      for (let i = 0; i < word.length; i++) {
        for (const letter of 'abcdefghijklmnopqrstuvwxyz') {
          const next = word.slice(0, i) + letter + word.slice(i + 1);
          if (unused.delete(next)) queue.push(next);
        }
      }
    }
  }
  return 0;
}`,
    },
    {
      id: 'first-ladder-found',
      verdict: 'wrong-answer',
      hint: 'You find a ladder, but not always the shortest. A stack or a recursion follows one route to its end. Take words from the front of a queue, so that nearer ones come first.',
      program: {
        solution: 'bfs',
        find: 'for (const [word, count] of queue) {',
        replace: `while (queue.length > 0) {
    const [word, count] = queue.pop();`,
      },
    },
  ],
  equivalent: {
    '9:25 < → <=': 'A letter added at the end makes a word too long to be in the list.',
  },
} satisfies Programs;
