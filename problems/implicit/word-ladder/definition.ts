import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { int32, LETTERS, list, text } from '../../../judge/problem/shapes/shape.ts';
import {
  changingLetters,
  type Ladder,
  ladderScene,
  type Rung,
  smallerLadders,
  WORD_RULES,
  wordSpace,
} from '../../kit/words.ts';

export const MAX_LENGTH = 10;
const MAX_WORDS = 5000;
export const MAX_HIDDEN_WORDS = 2000;

const word = text(LETTERS, [1, MAX_LENGTH]);

export default {
  calling: functionCall(
    'ladderLength',
    {
      beginWord: word,
      endWord: word,
      wordList: list(word, [1, MAX_WORDS], { distinct: true }),
    },
    int32(),
  ),
  rules: WORD_RULES,
  // Comparing words in pairs is a sound way to find neighbours, and no limit fits it on 5,000.
  promises: [
    {
      text: 'A hidden case lists at most 2,000 words.',
      holds: (_start, _end, words) => words.length <= MAX_HIDDEN_WORDS,
    },
  ],
  gasLimit: 3e10,
  impossible: 0,
  smaller: smallerLadders,
  picture: ladderScene,
  search: {
    ...changingLetters,
    space: (...ladder) => ({ ...wordSpace(...ladder), startDist: 1 }),
    unit: 'word',
  },
} satisfies Definition<Ladder, Rung>;
