import {
  allLists,
  caseOf,
  type Cases,
  ordinaryCases,
  type Random,
  type StdioArgs,
  steered,
  times,
} from '../../kit/index.ts';
import definition, { type Input, layout, MOST, SIGNS } from './definition.ts';

/** A wish is a lamp's number, and negative for off. */
type Pair = number[];

const signOf = (wish: number) => SIGNS[Number(wish < 0)];

const wishing = (m: number, pairs: Pair[]): StdioArgs =>
  caseOf(layout, {
    m,
    guests: pairs.map(([a, b]) => ({ s: signOf(a), x: Math.abs(a), t: signOf(b), y: Math.abs(b) })),
  } satisfies Input);

const anyWish = (random: Random, m: number): number => random.pick([-1, 1]) * random.int(1, m);

/** One wish for each lamp, in any order. */
const anySetting = (random: Random, m: number): number[] =>
  random.shuffle(times(m, (at) => random.pick([-1, 1]) * (at + 1)));

/** Guests by whom each of these wishes forces the next. */
const chain = (wishes: number[]): Pair[] => wishes.slice(1).map((wish, at) => [-wishes[at], wish]);

const jumbled = (random: Random, pairs: Pair[]): Pair[] =>
  random.shuffle(pairs.map((pair) => random.shuffle(pair)));

/** Each guest has a wish from one setting of the first `m` lamps, so there is an answer. */
function planted(random: Random, n: number, m: number): Pair[] {
  const setting = anySetting(random, m);
  return times(n, () => random.shuffle([random.pick(setting), anyWish(random, m)]));
}

/** Two chains that end in a clash. Whichever sign is tried first, each lamp of one follows it to the end. */
const doomedTries = (m: number): StdioArgs =>
  wishing(
    m,
    [times(m / 2, (at) => at + 1), times(m / 2, (at) => -(m / 2 + at + 1))].flatMap((wishes) =>
      chain([...wishes, -wishes.at(-1)!]),
    ),
  );

/** The first wish has no alternative, and forces all the others. */
function oneSetting(random: Random, m: number): StdioArgs {
  const setting = anySetting(random, m);
  return wishing(m, jumbled(random, chain([-setting[0], ...setting])));
}

/** A ring through a lamp's two signs and all the others. It takes m + 1 guests, and every one matters. */
function ring(random: Random, m: number): Pair[] {
  const [first, ...rest] = anySetting(random, m);
  const half = rest.length >> 1;
  const wishes = [first, ...rest.slice(0, half), -first, ...rest.slice(half), first];
  return jumbled(random, chain(wishes));
}

export default {
  examples: [
    {
      args: wishing(4, [
        [1, 2],
        [-1, 3],
        [-2, -2],
      ]),
      expected: '+ - + -\n',
      note: 'The last guest needs lamp 2 off. The first then needs lamp 1 on, and the second needs lamp 3 on. Lamp 4 may be either.',
    },
    {
      args: wishing(2, [
        [1, 2],
        [1, -2],
        [-1, 2],
        [-1, -2],
      ]),
      expected: 'IMPOSSIBLE\n',
      note: 'Two lamps have four settings, and each denies one guest both wishes.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 700, items: 200 }),
    'one lamp': () =>
      [1, 2].flatMap((n) => allLists(allLists([1, -1], 2), n)).map((pairs) => wishing(1, pairs)),
    'crowded halls': (random) =>
      steered(definition, {
        count: 900,
        draws: 1500,
        draw: () => {
          const m = random.int(2, 6);
          const pairs = times(random.int(m, 3 * m), () => times(2, () => anyWish(random, m)));
          return wishing(m, pairs);
        },
      }),
    'few settings': (random) =>
      times(250, () => {
        const m = random.int(3, 12);
        return wishing(m, planted(random, 3 * m, m));
      }),
    'one setting': (random) => times(60, (at) => oneSetting(random, 2 + (at % 20))),
    'rings, whole and broken': (random) =>
      times(100, (at) => {
        const m = 2 + (at >> 2);
        return wishing(m, ring(random, m).slice(at % 2));
      }),
    'doomed tries': () => [150, 300, 600, 1200].map(doomedTries),
  },
  large: {
    'the most doomed tries': () => doomedTries(MOST),
    'the longest chain': (random) => oneSetting(random, MOST),
    'the longest ring': (random) => wishing(MOST, ring(random, MOST - 1)),
    'the most guests, and unused lamps': (random) => wishing(MOST, planted(random, MOST, MOST / 4)),
  },
} satisfies Cases<StdioArgs>;
