import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'topological-order', title: 'Topological order' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'word-before-its-prefix',
      verdict: 'wrong-answer',
      hint: 'You accept a word that stands before its own prefix, as in `["abc","ab"]`. No alphabet sorts them so.',
      program: {
        solution: 'topological-order',
        find: "(second)) return '';",
        replace: '(second)) continue;',
      },
    },
    {
      id: 'refuses-equal-words',
      verdict: 'wrong-answer',
      hint: 'You refuse two equal words side by side. They are in order: only a longer word before its prefix is not.',
      program: {
        solution: 'topological-order',
        find: 'if (second.startsWith(first))',
        replace: 'if (first !== second && second.startsWith(first))',
      },
    },
    {
      id: 'uses-every-difference',
      verdict: 'wrong-answer',
      hint: 'You take a clue from every place where two words differ. Only the first difference decides their order.',
      program: {
        solution: 'topological-order',
        find: 'later.get(first[at]).push(second[at]);',
        replace:
          'for (let k = at + 1; k < first.length && k < second.length; k++) {\n      if (first[k] === second[k]) continue;\n      later.get(first[k]).push(second[k]);\n      waiting.set(second[k], waiting.get(second[k]) + 1);\n    }\n    later.get(first[at]).push(second[at]);',
      },
    },
    {
      id: 'drops-unordered-letters',
      verdict: 'wrong-answer',
      hint: 'You leave out the letters that no clue mentions. Every letter of every word must appear.',
      program: {
        solution: 'topological-order',
        find: "order.join('')",
        replace:
          "order.filter((one) => later.get(one).length > 0 || [...later.values()].flat().includes(one)).join('')",
      },
    },
    {
      id: 'counts-a-clue-twice',
      verdict: 'wrong-answer',
      hint: 'When the same clue comes twice, you store it once but count it twice, so its letter waits for ever. Count it only when it is new.',
      program: {
        solution: 'topological-order',
        find: 'of later.get(letter))',
        replace: 'of new Set(later.get(letter)))',
      },
    },
    {
      id: 'ignores-cycles',
      verdict: 'wrong-answer',
      hint: 'When the clues go round in a circle, you return the letters that could be placed. If any is left out, the answer is `""`.',
      program: {
        solution: 'topological-order',
        find: 'order.length === letters.length',
        replace: 'true',
      },
    },
  ],
} satisfies Programs;
