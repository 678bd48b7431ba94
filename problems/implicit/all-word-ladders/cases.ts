import type { Random } from '../../../judge/base/random.ts';
import { indices, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { LETTERS } from '../../../judge/problem/shapes/shape.ts';
import { bred } from '../../kit/breeding.ts';
import { ladderKind, ladderWithin, smallWeb, variedLadder } from '../../kit/small-ladders.ts';
import {
  anyWord,
  changed,
  everyWord,
  inheritedLadders,
  type Ladder,
  ladderAcross,
  ladderThrough,
  listingStart,
  randomChain,
  scatteredWords,
  someLetters,
  unlisting,
  wordChain,
  wordCluster,
  wordRing,
} from '../../kit/words.ts';
import definition, { answerFits, MAX_LENGTH, MAX_WORDS } from './definition.ts';

/**
 * Routes that part and meet again once for each of `widths`, so that their numbers multiply. Each
 * stage takes three changes, in two places that the stage before left alone.
 */
function braid(random: Random, widths: number[]): string[] {
  const places = random.shuffle(indices(MAX_LENGTH));
  // No meeting point brings back a letter of an earlier one, so there is no short cut.
  const fresh = times(MAX_LENGTH, () => random.shuffle(LETTERS));
  let joint = fresh.map((letters) => letters.pop()!);
  const words = [joint];
  for (const [stage, width] of widths.entries()) {
    const [lane, along] = places.slice(2 * (stage % 2));
    const next = joint.with(lane, fresh[lane].pop()!).with(along, fresh[along].pop()!);
    const lanes = random
      .shuffle(LETTERS)
      .filter((letter) => letter !== joint[lane] && letter !== next[lane]);
    for (const letter of lanes.slice(0, width))
      words.push(joint.with(lane, letter), next.with(lane, letter));
    words.push((joint = next));
  }
  return words.map((letters) => letters.join(''));
}

/** A braid that leads nowhere, and from its first word a plain chain that is just as long. */
function braidBesideChain(random: Random, stages: number, width: number): string[] {
  const decoys = braid(
    random,
    times(stages, () => width),
  );
  return [...decoys, ...wordChain(random, LETTERS, decoys[0], 3 * stages + 2).slice(1)];
}

/**
 * Short ladders, so that very many fit in an answer. Three letters go through two stages like those
 * of a braid, and the other two change once each at any time: 8 × 7 ways for each pair of lanes.
 */
function shortBraid(random: Random, firstWidth: number, secondWidth: number): string[] {
  const [a, b, ...firstLanes] = someLetters(random, firstWidth + 2);
  const [c, d, ...secondLanes] = someLetters(random, secondWidth + 2);
  const [early, middle, late] = someLetters(random, 3);
  const stems = [
    a + early + c,
    ...firstLanes.flatMap((lane) => [lane + early + c, lane + middle + c]),
    b + middle + c,
    ...secondLanes.flatMap((lane) => [b + middle + lane, b + late + lane]),
    b + late + d,
  ];
  const endings = everyWord(someLetters(random, 2), 2);
  return stems.flatMap((stem) => endings.map((ending) => stem + ending));
}

export default {
  examples: [
    {
      args: ['cat', 'dog', ['cot', 'dot', 'cog', 'dog', 'cut']],
      expected: [
        ['cat', 'cot', 'dot', 'dog'],
        ['cat', 'cot', 'cog', 'dog'],
      ],
      note: 'After cot, the last two changes can come in either order. Ladders through cut are a word longer.',
    },
    {
      args: ['pin', 'bag', ['big', 'pan', 'bin', 'pig', 'ban', 'bag']],
      expected: [
        ['pin', 'bin', 'big', 'bag'],
        ['pin', 'pig', 'big', 'bag'],
        ['pin', 'bin', 'ban', 'bag'],
        ['pin', 'pan', 'ban', 'bag'],
      ],
      note: 'There are two ways to big and two to ban, and each of those is one change from bag.',
    },
    {
      args: ['ink', 'pen', ['inn', 'ion', 'pen', 'pan']],
      expected: [],
      note: 'From ink you can reach only inn and ion.',
    },
  ],
  presets: [
    {
      title: 'Many ways from cold to warm',
      args: [
        'cold',
        'warm',
        ['cord', 'wold', 'bold', 'card', 'word', 'corm', 'ward', 'worm', 'cart', 'wart', 'warm'],
      ],
    },
  ],
  groups: {
    small: (random) =>
      bred(random, definition, {
        count: 1300,
        tries: 2200,
        draw() {
          const length = random.pick([2, 2, 3, 3, 3, 4]);
          const letters = someLetters(random, random.int(length === 2 ? 3 : 2, 6 - length));
          return ladderWithin(random, smallWeb(random, letters, length, random.int(6, 13)));
        },
        vary: (...ladder) => variedLadder(random, ...ladder),
        kindOf: (outcome, ...ladder) => {
          const { length } = outcome.expected as string[][];
          return length > 1
            ? [length, outcome.path.length, outcome.visits.size]
            : ladderKind(outcome, ...ladder);
        },
      }),
    'inherited names': (random) => inheritedLadders(random, MAX_LENGTH),
    'one letter long': (random) =>
      times(10, (i) => {
        const ladder = ladderThrough(random, [...someLetters(random, [2, 3, 4, 9, 26][i % 5])]);
        return i > 5 ? unlisting(ladder[1], ladder) : ladder;
      }),
    'every letter in every place': (random) =>
      [...LETTERS].map((letter, i) => {
        const at = i % MAX_LENGTH;
        const end = [...anyWord(random, LETTERS, MAX_LENGTH)].with(at, letter).join('');
        return ladderThrough(random, [changed(random, LETTERS, end, at), end]);
      }),
    chains: (random) =>
      times(20, (i) => ladderThrough(random, randomChain(random, 2 + (i % 4), 3 + i))),
    'broken chains': (random) =>
      times(20, (i) => {
        const words = randomChain(random, 2 + (i % 4), 3 + (i % 7));
        const gone = i % 2 === 0 ? words.at(-1)! : random.pick(words.slice(1, -1));
        return unlisting(gone, ladderThrough(random, words));
      }),
    'two ways round': (random) =>
      times(24, (i) => {
        const words = wordRing(random, LETTERS, 2 + (i % 4));
        return ladderThrough(
          random,
          words,
          i < 12 ? words[words.length / 2] : random.pick(words.slice(1)),
        );
      }),
    'crowded lists': (random) =>
      times(84, (i) => {
        const [letters, length, count] = [
          [4, 2, 9],
          [3, 3, 13],
          [4, 3, 22],
          [2, 4, 13],
          [3, 4, 32],
          [2, 5, 22],
          [3, 5, 70],
        ][i % 7];
        const words = scatteredWords(random, someLetters(random, letters), length, count);
        const ladder = i % 5 === 0 ? ladderThrough(random, words) : ladderAcross(random, words);
        return i % 3 === 0 ? listingStart(random, ladder) : ladder;
      }),
    'every word listed': (random) =>
      [
        [2, 2],
        [2, 3],
        [2, 4],
        [2, 5],
        [3, 3],
        [3, 5],
        [22, 2],
      ].map(([letters, length]) =>
        listingStart(
          random,
          ladderAcross(random, random.shuffle(everyWord(someLetters(random, letters), length))),
        ),
      ),
    'routes that part and meet': (random) =>
      times(30, (i) => {
        const words = braid(
          random,
          times(1 + (i % 5), () => random.int(1, 4)),
        );
        return ladderThrough(
          random,
          wordCluster(random, LETTERS, words, words.length + (i % 3) * 4),
          words.at(-1),
        );
      }),
    // Eight stages make ladders of 25 words, and these widths make 4,000 of them.
    'largest answer': (random) => [
      ladderThrough(random, braid(random, random.shuffle([5, 5, 5, 2, 2, 2, 2, 2]))),
    ],
    // These widths make 5,040 and 11,088 ladders of nine words, where the limit allows 11,111.
    'most ladders': (random) =>
      [shortBraid(random, 10, 9), shortBraid(random, 11, 18)].map((words) =>
        ladderThrough(random, words),
      ),
    'countless dead ends': (random) => {
      const words = braidBesideChain(random, 20, 3);
      const fromStart = ladderThrough(random, words);
      const fromEnd = ladderThrough(random, words.toReversed());
      const cutOff = unlisting(words.at(-2)!, ladderThrough(random, words));
      // By rare chance the chain touches the braid, and then the answer may be too large.
      return [fromStart, fromEnd, cutOff].filter((ladder) => answerFits(...ladder));
    },
    'longest ladders': (random) =>
      [3, MAX_LENGTH].map((length) =>
        ladderThrough(random, randomChain(random, length, length === 3 ? 150 : MAX_WORDS + 1)),
      ),
    'longest lists': (random) =>
      [
        [12, 3],
        [6, 4],
        [4, 5],
        [5, 5],
      ]
        .map(([letters, length]) =>
          ladderAcross(
            random,
            scatteredWords(random, someLetters(random, letters), length, MAX_WORDS + 1),
          ),
        )
        .filter((ladder) => answerFits(...ladder)),
  },
} satisfies Cases<Ladder>;
