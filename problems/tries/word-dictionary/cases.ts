import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { LETTERS } from '../../../judge/problem/shapes/shape.ts';
import { type Call, callsOn } from '../../kit/operations.ts';
import { steered } from '../../kit/small-cases.ts';
import { anyWord, inheritedWords } from '../../kit/words.ts';
import definition, { type Args, MAX_CALLS, MAX_DOTS, MAX_LETTERS } from './definition.ts';

function dotted(random: Random, word: string, dots: number): string {
  const places = times(dots, () => random.int(0, word.length - 1));
  return [...word].map((letter, at) => (places.includes(at) ? '.' : letter)).join('');
}

/** Each text is an earlier one, or starts like it, so that searches match or nearly do. */
function nearMisses(random: Random, calls: number, longest: number, alphabet: string): Args {
  const texts = [anyWord(random, alphabet, longest)];
  return callsOn(
    'WordDictionary',
    times(calls, (i): Call<string> => {
      const earlier = random.pick(texts);
      const fresh = earlier.slice(0, random.int(0, longest)) + anyWord(random, alphabet, longest);
      const word = random.chance(0.3) ? earlier : fresh.slice(0, random.int(1, longest));
      texts.push(word);
      if (i < calls - 1 && random.chance(0.55)) return ['addWord', word];
      return ['search', dotted(random, word, random.int(0, MAX_DOTS))];
    }),
  );
}

const addThenSearch = (words: string[], patterns: string[]): Args =>
  callsOn('WordDictionary', [
    ...words.map((word): Call<string> => ['addWord', word]),
    ...patterns.map((pattern): Call<string> => ['search', pattern]),
  ]);

export default {
  examples: [
    {
      args: [
        ['WordDictionary', 'addWord', 'addWord', 'search', 'search'],
        [[], ['cat'], ['cup'], ['cap'], ['c.p']],
      ],
      expected: [null, null, null, false, true],
      note: 'The dot could be the `a` of `"cat"` or the `u` of `"cup"`, and only the second works out.',
    },
    {
      args: [
        ['WordDictionary', 'addWord', 'search', 'search', 'search'],
        [[], ['moon'], ['.oo.'], ['moon.'], ['mo.']],
      ],
      expected: [null, null, true, false, false],
      note: 'A dot is exactly one letter, so the lengths must agree.',
    },
    {
      args: [
        ['WordDictionary', 'search', 'addWord', 'search'],
        [[], ['..'], ['ox'], ['..']],
      ],
      expected: [null, false, null, true],
      note: 'Only words added earlier count.',
    },
  ],
  groups: {
    edges(random) {
      const stem = anyWord(random, LETTERS, MAX_LETTERS - 1);
      return [
        addThenSearch(['a'], []),
        addThenSearch([], ['.']),
        ...[...LETTERS].map((letter) =>
          addThenSearch([letter + letter], ['.', '..', `${letter}.`]),
        ),
        addThenSearch([`${stem}z`], [stem, `${stem}.`, `${stem}y`, `.${stem.slice(1)}.`]),
        // A plain object has this key from the start, and the other is a common name for a mark.
        addThenSearch(['end'], ['constructor', 'end', 'end.', 'end..', 'e..']),
      ];
    },
    'inherited names': () =>
      inheritedWords(MAX_LETTERS).flatMap((name) =>
        [['z'.repeat(name.length)], [name]].map((words) =>
          addThenSearch(words, [name, `.${name.slice(1)}`]),
        ),
      ),
    small: (random) =>
      steered(definition, {
        count: 2500,
        draws: 4000,
        draw: () =>
          nearMisses(random, random.int(2, 8), random.int(2, 4), random.pick(['ab', 'abz'])),
      }),
    medium: (random) =>
      times(30, (i) =>
        nearMisses(random, 20 + 8 * i, random.int(3, MAX_LETTERS), random.pick(['abc', LETTERS])),
      ),
    'dots that fan out': (random) => [
      addThenSearch(
        times(600, () => anyWord(random, LETTERS, 4)),
        times(100, () => `..${anyWord(random, LETTERS, 2)}`),
      ),
    ],
    // A trie of these has over 2¹⁶ nodes, which outgrows a fixed pool or a 16-bit index.
    'many letters': (random) => {
      const words = times(3200, () => anyWord(random, LETTERS, MAX_LETTERS));
      return [
        addThenSearch(
          words,
          words.filter((_, at) => at % 10 === 9 || at > 2780),
        ),
      ];
    },
    // The words have one length and the same ends, and nearly every search has a dot and misses. So
    // a scan is saved by neither a set, nor grouping, nor an early exit.
    'many words': (random) =>
      [100, 200, 400, 800, MAX_CALLS].map((calls) => {
        const word = (): string => `un${anyWord(random, LETTERS, 4)}ed`;
        return addThenSearch(
          times(calls / 2, word),
          times(calls / 2, () => dotted(random, word(), 1)),
        );
      }),
  },
} satisfies Cases<Args>;
