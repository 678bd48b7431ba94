import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'parents', title: 'BFS, then walk back' },
    { id: 'forwards', title: 'BFS, then walk forwards', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'one-parent',
      verdict: 'wrong-answer',
      hint: 'You find only one ladder. Several words of a level may lead to the same word, so keep all its parents, and do not shut it off until the level is over.',
      program: {
        solution: 'parents',
        find: 'parents.get(next).push(word);',
        replace: `parents.get(next).push(word);
          unused.delete(next);`,
      },
    },
    {
      id: 'backwards',
      verdict: 'wrong-answer',
      hint: 'Your ladders run from `endWord` to `beginWord`. Reverse a copy of each before you keep it.',
      program: { solution: 'parents', find: '[...trail].reverse()', replace: '[...trail]' },
    },
    {
      id: 'shared-trail',
      verdict: 'wrong-answer',
      hint: 'You have the right number of ladders, but they are empty. If you keep the list that you go on to `pop`, it empties as the recursion unwinds. Keep a copy.',
      program: { solution: 'parents', find: '[...trail].reverse()', replace: 'trail' },
    },
    {
      id: 'end-outside-list',
      verdict: 'wrong-answer',
      hint: 'The last word must be in the list too. If `endWord` is not, return `[]`.',
      program: {
        solution: 'parents',
        find: 'Set(wordList)',
        replace: 'Set([...wordList, endWord])',
      },
    },
    {
      id: 'parents-in-same-level',
      verdict: 'wrong-answer',
      hint: 'Some of your ladders are longer than the shortest. Two neighbours may be equally far from the start, and then neither is a parent of the other.',
      program: {
        solution: 'parents',
        find: `for (const word of level) unused.delete(word);
    const nextLevel = [];
    for (const word of level) {`,
        replace: `const nextLevel = [];
    for (const word of level) {
      unused.delete(word);`,
      },
    },
    {
      id: 'follows-dead-ends',
      verdict: 'time-limit',
      hint: 'A short list can hold billions of part-built ladders that never reach `endWord`, so you cannot follow each one. Visit each word once and note its parents. Then build the ladders backwards from `endWord`, where there are no dead ends.',
      program: {
        solution: 'parents',
        find: 'walkBack(endWord);',
        replace: `function walkOn(path) {
    if (path.at(-1) === endWord) return ladders.push(path);
    for (const [next, above] of parents) {
      if (above.includes(path.at(-1))) walkOn([...path, next]);
    }
  }
  walkOn([beginWord]);`,
      },
    },
  ],
  equivalent: {
    '12:27 < → <=': 'A letter added at the end makes a word too long to be in the list.',
  },
} satisfies Programs;
