import { collidingLinks } from '../../kit/colliding-links.ts';
import {
  caseOf,
  type Cases,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import { adjusting, anyLinks, linksAlong, newLabels, relabelled } from '../../kit/link-cases.ts';
import { type Link, nodesOf, reachFrom, successorsOf } from '../../kit/links.ts';
import { linksToParents } from '../../kit/rooted-trees.ts';
import { anyTree, randomTree } from '../../kit/tree-shapes.ts';
import definition, {
  type Input,
  LARGEST,
  layout,
  MOST_ROADS,
  MOST_TOWNS,
  type Road,
} from './definition.ts';

const driving = (n: number, roads: Road[]): StdioArgs =>
  caseOf(layout, { n, roads } satisfies Input);

const roadsOf = (rows: number[][]): Road[] => rows.map(([a, b, c]) => ({ a, b, c }));

const jumbled = (random: Random, n: number, roads: Road[]): StdioArgs =>
  driving(n, relabelled(random, roads, newLabels(random, n, [1])));

const timed = (random: Random, links: Link[], least: number, most: number): Road[] =>
  links.map((link) => ({ ...link, c: random.int(least, most) }));

/** Adds a road to each town that cannot be reached. */
function reachingAll({ n, roads }: Input, random: Random): StdioArgs {
  const { order, depth } = reachFrom(successorsOf(n, roads), 1);
  const added: Road[] = [];
  for (const b of random.shuffle(nodesOf(n).filter((town) => depth[town] < 0))) {
    added.push({ a: random.pick(order), b, c: random.pick(roads).c });
    order.push(b);
  }
  return driving(n, random.shuffle([...roads, ...added]));
}

function aroundTree(random: Random, parents: number[], m: number, most: number): StdioArgs {
  const n = parents.length + 1;
  const links = [...linksToParents(parents), ...anyLinks(random, n, m - parents.length)];
  return jumbled(random, n, timed(random, links, 1, most));
}

/**
 * A quick line of towns, and a slow road from the depot to each. The more of the line a route uses, the
 * quicker it is, so a search that is not in order of time improves each town again and again.
 */
function slowShortcuts(random: Random, n: number): StdioArgs {
  const step = LARGEST / MOST_TOWNS;
  const direct = times(n - 2, (at) => ({ a: 1, b: at + 3, c: step * (at + 2) }));
  return jumbled(random, n, [...timed(random, linksAlong(nodesOf(n)), 1, step / 2), ...direct]);
}

/** Each of half the towns, in order of time, improves the way to a hub, which has roads to all the rest. */
function improvingHub(random: Random, n: number): StdioArgs {
  const hub = n / 2;
  const inward = times(hub - 2, (at) => [
    { a: 1, b: at + 2, c: at + 1 },
    { a: at + 2, b: hub, c: LARGEST - 2 * at },
  ]);
  const outward = times(n, (at) => ({ a: hub, b: hub + 1 + (at >> 1) }));
  return jumbled(random, n, [...inward.flat(), ...timed(random, outward, 1, LARGEST)]);
}

/** Every diamond doubles the number of quickest routes. */
function diamonds(random: Random, count: number): StdioArgs {
  const links = times(count, (at) =>
    [2, 3].flatMap((side) => linksAlong([3 * at + 1, 3 * at + side, 3 * at + 4])),
  );
  return jumbled(random, 3 * count + 1, timed(random, links.flat(), 5, 5));
}

/** Every other road leads back, so the last town is as far as one can be. */
function longLine(random: Random, n: number): StdioArgs {
  const back = times(n, (at) => ({ a: at + 1, b: random.int(1, at + 1) }));
  return jumbled(random, n, [
    ...timed(random, linksAlong(nodesOf(n)), LARGEST - 9, LARGEST),
    ...timed(random, back, 1, LARGEST),
  ]);
}

/** Quick roads beyond a line of the slowest, so that times differ by less than a rounded key can tell. */
function farTangle(random: Random, lead: number, size: number): StdioArgs {
  const links = [...linksToParents(anyTree(random, size)), ...anyLinks(random, size, 3 * size)];
  const beyond = links.map(({ a, b }) => ({ a: a + lead, b: b + lead }));
  return jumbled(random, lead + size, [
    ...timed(random, linksAlong(nodesOf(lead + 1)), LARGEST, LARGEST),
    ...timed(random, beyond, 1, 20),
  ]);
}

/** A road from each town to every later one. Each town in turn improves all that follow it. */
function everyRoad(random: Random, n: number): StdioArgs {
  const roads = nodesOf(n).flatMap((b) => nodesOf(b - 1).map((a) => ({ a, b, c: (b - a) ** 2 })));
  return jumbled(random, n, roads);
}

/** The roads whose keys collide are quick, so that many of them are taken. */
function atRandom(random: Random, n: number, m: number): StdioArgs {
  const quick = timed(random, collidingLinks(random, n), 1, 1000);
  const tree = relabelled(random, linksToParents(randomTree(random, n)), newLabels(random, n, [1]));
  const others = [...tree, ...anyLinks(random, n, m - tree.length - quick.length)];
  return driving(n, random.shuffle([...quick, ...timed(random, others, 1, LARGEST)]));
}

export default {
  examples: [
    {
      args: driving(
        5,
        roadsOf([
          [1, 2, 7],
          [1, 3, 2],
          [3, 2, 3],
          [2, 4, 1],
          [3, 4, 8],
          [4, 5, 2],
          [5, 1, 1],
        ]),
      ),
      expected: '0 5 2 6 8\n',
      note: 'Town 2 is reached sooner through town 3 than by its direct road. The road from 5 to 1 cannot be driven backwards.',
    },
    {
      args: driving(
        5,
        roadsOf([
          [1, 2, 4],
          [1, 2, 9],
          [2, 3, LARGEST],
          [3, 4, LARGEST],
          [4, 5, LARGEST],
        ]),
      ),
      expected: '0 4 1000000004 2000000004 3000000004\n',
      note: 'Two roads may join the same towns. Three roads are enough to pass a signed 32-bit integer.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, {
      small: 1200,
      items: 200,
      adjust: adjusting(layout, reachingAll),
    }),
    'many ways round': (random) =>
      times(800, () => {
        const n = random.int(3, 10);
        const most = random.pick([4, 20, 100, LARGEST]);
        return aroundTree(random, anyTree(random, n), random.int(n, 3 * n), most);
      }),
    'many equal routes': (random) => [3, 10, 40].map((count) => diamonds(random, count)),
    'close times, far from the depot': (random) =>
      [1, 2, 3, 5, 9, 20, 300].flatMap((lead) =>
        [8, 16, 40].map((size) => farTangle(random, lead, size)),
      ),
    'every town improves the rest': (random) => [6, 20, 80].map((n) => everyRoad(random, n)),
    'slow shortcuts': (random) => [125, 250, 500, 1000].map((n) => slowShortcuts(random, n)),
  },
  large: {
    'the most slow shortcuts': (random) => slowShortcuts(random, MOST_TOWNS),
    'a hub whose time keeps improving': (random) => improvingHub(random, MOST_TOWNS),
    'the longest route': (random) => longLine(random, MOST_TOWNS),
    'the most roads, at random': (random) => atRandom(random, MOST_TOWNS, MOST_ROADS),
  },
} satisfies Cases<StdioArgs>;
