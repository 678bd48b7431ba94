import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { LETTERS } from '../../../judge/problem/shapes/shape.ts';
import { callsOn } from '../../kit/operations.ts';
import { steered } from '../../kit/small-cases.ts';
import { inheritedWords } from '../../kit/words.ts';
import definition, { type Args, MAX_CALLS, MAX_LETTERS } from './definition.ts';

type Call = [method: string, text: string];

const QUESTIONS = ['search', 'startsWith'];

const caseOf = (calls: Call[]): Args => callsOn<string>('Trie', calls);

const anyWord = (random: Random, length: number, alphabet = LETTERS): string =>
  times(length, () => random.pick(alphabet)).join('');

/** Each text starts as an earlier one did, so that words share prefixes and questions nearly match. */
function related(random: Random, calls: number, longest: number, alphabet = LETTERS): Args {
  const texts = [anyWord(random, longest, alphabet)];
  return caseOf(
    times(calls, (i) => {
      const start = random.pick(texts).slice(0, random.int(0, longest));
      const added = start && random.chance(0.6) ? 0 : random.int(1, longest);
      texts.push((start + anyWord(random, added, alphabet)).slice(0, longest));
      const inserts = i < calls - 1 && random.chance(0.5);
      return [inserts ? 'insert' : random.pick(QUESTIONS), texts.at(-1)!];
    }),
  );
}

const insertThenAsk = (words: string[], asked: string[]): Args =>
  caseOf([
    ...words.map((word): Call => ['insert', word]),
    ...asked.flatMap((text) => QUESTIONS.map((method): Call => [method, text])),
  ]);

export default {
  examples: [
    {
      args: [
        ['Trie', 'insert', 'search', 'startsWith', 'search'],
        [[], ['cart'], ['cart'], ['car'], ['car']],
      ],
      expected: [null, null, true, true, false],
      note: 'The start of a word is not a word.',
    },
    {
      args: [
        ['Trie', 'insert', 'insert', 'search', 'startsWith'],
        [[], ['tea'], ['team'], ['tea'], ['team']],
      ],
      expected: [null, null, null, true, true],
      note: 'One word may end inside another, and every word begins with itself.',
    },
    {
      args: [
        ['Trie', 'search', 'insert', 'startsWith'],
        [[], ['go'], ['go'], ['gone']],
      ],
      expected: [null, false, null, false],
      note: 'Only earlier inserts count.',
    },
  ],
  groups: {
    edges: () => [
      caseOf([['insert', 'a']]),
      insertThenAsk([...LETTERS], [...LETTERS]),
      // A plain object has this key from the start, and these are common names for a node's fields.
      insertThenAsk([], ['constructor', 'end', 'children']),
      insertThenAsk(['constructor', 'end'], ['constructor', 'end']),
    ],
    'inherited names': () =>
      inheritedWords(MAX_LETTERS).flatMap((name) =>
        [[], [name], [`${name}s`]].map((words) => insertThenAsk(words, [name])),
      ),
    small: (random) =>
      steered(definition, {
        count: 2500,
        draws: 5000,
        draw: () => related(random, random.int(1, 8), random.int(2, 4), random.pick(['ab', 'abz'])),
      }),
    medium: (random) => times(40, (i) => related(random, 20 + i * i, random.int(3, 12))),
    'longest words': (random) => {
      const word = anyWord(random, MAX_LETTERS - 1);
      return [
        insertThenAsk([`${word}a`], [word, `${word}a`, `${word}b`]),
        related(random, 40, MAX_LETTERS),
      ];
    },
    // A trie of these has over 2¹⁷ nodes, which outgrows a fixed pool or a 16-bit index.
    'many letters': (random) => {
      const words = times(140, () => anyWord(random, 1000));
      return [
        insertThenAsk(
          words,
          words.filter((_, at) => at % 10 === 9 || at % 66 === 65),
        ),
      ];
    },
    // Nearly every question misses, so that a scan of the words cannot stop early.
    'many words': (random) =>
      [200, 400, 800, 1600, 3200, MAX_CALLS].map((calls) =>
        insertThenAsk(
          times(calls / 2, () => anyWord(random, 6)),
          times(calls / 4, () => anyWord(random, 5)),
        ),
      ),
  },
} satisfies Cases<Args>;
