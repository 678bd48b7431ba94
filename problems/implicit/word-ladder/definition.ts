import type { Definition } from '../../../judge/problem/problem.ts';
import { list } from '../../../judge/problem/shapes/list.ts';
import { LETTERS, text } from '../../../judge/problem/shapes/text.ts';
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
