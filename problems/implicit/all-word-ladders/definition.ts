import { counted, numeral } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { LETTERS, list, text } from '../../../judge/problem/shapes/shape.ts';
import {
  changingLetters,
  type Ladder,
  ladderScene,
  type Rung,
  smallerLadders,
  WORD_RULES,
  wordSpace,
} from '../../kit/words.ts';
import { checkLadders } from './check.ts';
import { countLadders, shortestLadders, wordsInAnswer } from './ladders.ts';

export const MAX_LENGTH = 5;
export const MAX_WORDS = 500;
const MAX_ANSWER = 100_000;

const word = text(LETTERS, [1, MAX_LENGTH]);

export const answerFits = (...ladder: Ladder): boolean => wordsInAnswer(...ladder) <= MAX_ANSWER;

export default {
  calling: functionCall(
    'findLadders',
    {
      beginWord: word,
      endWord: word,
      wordList: list(word, [1, MAX_WORDS], { distinct: true }),
    },
    list(list(text())),
  ),
  rules: [
    ...WORD_RULES,
    { text: 'The shortest ladders hold at most 100,000 words in all.', holds: answerFits },
  ],
  impossible: [],
  severalAnswers: true,
  check: checkLadders,
  smaller: smallerLadders,
  picture: ladderScene,
  search: {
    ...changingLetters,
    space: wordSpace,
    answer: shortestLadders,
    conclude(searched, ...ladder) {
      if (!searched.goal) return changingLetters.conclude(searched, ...ladder);
      const count = countLadders(searched, ...ladder);
      const words = counted(searched.goal.dist + 1, 'word');
      return count === 1
        ? `There is one shortest ladder, of ${words}. Here it is.`
        : `There are ${numeral(count)} shortest ladders, of ${words} each. The one shown is only an example, and you may have it already.`;
    },
    unit: 'change',
  },
} satisfies Definition<Ladder, Rung>;
