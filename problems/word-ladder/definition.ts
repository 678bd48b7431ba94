import {
  changingLetters,
  type Ladder,
  ladderScene,
  type Rung,
  smallerLadders,
  WORD_RULES,
  wordSpace,
} from '../../judge/kit/words.ts';
import type { Definition } from '../../judge/problem.ts';
import { list } from '../../judge/shapes/list.ts';
import { LETTERS, text } from '../../judge/shapes/text.ts';

export const MAX_LENGTH = 10;
export const MAX_WORDS = 5000;

const word = text(LETTERS, [1, MAX_LENGTH]);

export default {
  functionName: 'ladderLength',
  params: {
    beginWord: word,
    endWord: word,
    wordList: list(word, [1, MAX_WORDS], { distinct: true }),
  },
  returns: 'number',
  rules: WORD_RULES,
  impossible: 0,
  smaller: smallerLadders,
  picture: ladderScene,
  search: {
    ...changingLetters,
    space: (...ladder) => ({ ...wordSpace(...ladder), startDist: 1 }),
    unit: 'word',
  },
} satisfies Definition<Ladder, Rung>;
