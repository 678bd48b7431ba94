import { collidingLinks } from '../../kit/colliding-links.ts';
import {
  caseOf,
  type Cases,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import {
  adjusting,
  eitherWay,
  linksAlong,
  looplessLinks,
  newLabels,
  relabelled,
} from '../../kit/link-cases.ts';
import { type Link, nodesOf } from '../../kit/links.ts';
import { anyTree, randomTree, unrooted } from '../../kit/tree-shapes.ts';
import definition, {
  type Cable,
  type Input,
  LARGEST,
  layout,
  MOST_CABLES,
  MOST_HUTS,
  withoutRepeats,
} from './definition.ts';

const offering = (n: number, cables: Cable[]): StdioArgs =>
  caseOf(layout, { n, cables } satisfies Input);

const cablesOf = (rows: number[][]): Cable[] => rows.map(([a, b, c]) => ({ a, b, c }));

const priced = (random: Random, links: Link[], least: number, most: number): Cable[] =>
  links.map((link) => ({ ...link, c: random.int(least, most) }));

/** The tree, and further links up to `m` in all where chance finds room for them. */
function filledUp(random: Random, tree: Link[], m: number): Link[] {
  const more = looplessLinks(random, tree.length + 1, m);
  return random.shuffle(withoutRepeats([...tree, ...more]).slice(0, m));
}

const connected = (random: Random, n: number, m: number): Link[] =>
  filledUp(random, unrooted(random, anyTree(random, n)), m);

function anyNetwork(random: Random, n: number): StdioArgs {
  const links = connected(random, n, random.int(n - 1, 2 * n));
  return offering(n, priced(random, links, 1, random.pick([3, 12, 120, LARGEST])));
}

/** Two parts with cables to spare, and none between them. The second may be a lone hut. */
function apart(random: Random, first: number, second: number): StdioArgs {
  const n = first + second;
  const beyond = second > 1 ? connected(random, second, 2 * second) : [];
  const links = [
    ...connected(random, first, 2 * first),
    ...beyond.map(({ a, b }) => ({ a: a + first, b: b + first })),
  ];
  return offering(n, priced(random, relabelled(random, links, newLabels(random, n)), 1, 99));
}

/** A line whose prices rise along it, and dearer cables from its start. Sets that are joined blindly make a chain. */
function risingLine(random: Random, n: number): StdioArgs {
  const spokes = times(n - 2, (at) => ({ a: 1, b: at + 3 }));
  const links = [...linksAlong(nodesOf(n)), ...spokes];
  const cables = links.map((link, at) => ({ ...link, c: LARGEST - links.length + at + 1 }));
  return offering(n, eitherWay(random, random.shuffle(cables)));
}

/** Prices that differ by less than a 32-bit float can tell. */
function closePrices(random: Random, n: number): StdioArgs {
  const most = random.pick([2 ** 24 + 9, 2 ** 29 + 4, LARGEST]);
  return offering(n, priced(random, connected(random, n, 2 * n), most - 9, most));
}

/** Two villages with every cable within them. One of the two dearest cables of all is needed to join them. */
function villages(random: Random, size: number): StdioArgs {
  const n = 2 * size;
  const within = nodesOf(n).flatMap((b) =>
    nodesOf(b - 1)
      .filter((a) => (b - a) % 2 === 0)
      .map((a) => ({ a, b })),
  );
  const cables = [
    ...priced(random, within, 1, 1000),
    ...priced(random, linksAlong([1, 2, 3]), 1001, LARGEST),
  ];
  return offering(n, eitherWay(random, relabelled(random, cables, newLabels(random, n))));
}

/** Prices like the marks on a ruler, so that each round of Borůvka's algorithm only halves the parts. */
function ruler(random: Random, n: number): StdioArgs {
  const cables = linksAlong(nodesOf(n)).map((link) => ({ ...link, c: link.a & -link.a }));
  return offering(n, relabelled(random, cables, newLabels(random, n)));
}

/** The cables whose keys collide are cheap, so that they are laid. */
function atRandom(random: Random, n: number, m: number): StdioArgs {
  const cheap = priced(random, collidingLinks(random, n), 1, 1000);
  const tree = unrooted(random, randomTree(random, n));
  const others = priced(random, [...tree, ...looplessLinks(random, n, m)], 1, LARGEST);
  return offering(n, random.shuffle(withoutRepeats([...cheap, ...others]).slice(0, m)));
}

export default {
  examples: [
    {
      args: offering(
        5,
        cablesOf([
          [1, 2, 4],
          [1, 3, 2],
          [2, 3, 3],
          [3, 4, 7],
          [2, 4, 5],
          [4, 5, 1],
        ]),
      ),
      expected: '11\n',
      note: 'Lay the cables that cost 1, 2, 3 and 5. The one for 4 is cheaper than the last of these, but connects nothing new.',
    },
    {
      args: offering(
        4,
        cablesOf([
          [1, 2, 3],
          [2, 3, 1],
          [1, 3, 2],
        ]),
      ),
      expected: 'IMPOSSIBLE\n',
      note: 'Three cables could connect four huts, but none of these reaches hut 4.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, {
      small: 1000,
      items: 200,
      adjust: adjusting<Input>(layout, ({ n, cables }) => offering(n, withoutRepeats(cables))),
    }),
    'cables to spare': (random) => times(800, () => anyNetwork(random, random.int(3, 10))),
    'two parts': (random) => times(200, () => apart(random, random.int(3, 6), random.int(1, 4))),
    'close prices': (random) => times(60, () => closePrices(random, random.int(3, 12))),
    'a dear cable between crowded villages': (random) =>
      [4, 12, 70].map((size) => villages(random, size)),
    'parts that only halve': (random) => [16, 129, 2048].map((n) => ruler(random, n)),
    'many huts': (random) => [125, 250, 500, 1000].map((n) => anyNetwork(random, n)),
  },
  large: {
    'the most huts and cables': (random) => atRandom(random, MOST_HUTS, MOST_CABLES),
    'the dearest line': (random) => risingLine(random, MOST_HUTS),
    'one lone hut': (random) => apart(random, MOST_HUTS - 1, 1),
  },
} satisfies Cases<StdioArgs>;
