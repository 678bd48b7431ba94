import {
  caseOf,
  type Cases,
  chunks,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import { anyLinks, linksAlong, newLabels, relabelled } from '../../kit/link-cases.ts';
import type { Link } from '../../kit/links.ts';
import definition, {
  type Input,
  LARGEST,
  layout,
  MOST_JUNCTIONS,
  MOST_PIPES,
  type Pipe,
} from './definition.ts';

const network = (n: number, pipes: Pipe[]): StdioArgs =>
  caseOf(layout, { n, pipes } satisfies Input);

const pipesOf = (rows: number[][]): Pipe[] => rows.map(([a, b, c]) => ({ a, b, c }));

const jumbled = (random: Random, n: number, pipes: Pipe[]): StdioArgs =>
  network(n, relabelled(random, pipes, newLabels(random, n, [1, n])));

const sized = (random: Random, links: Link[], least: number, most: number): Pipe[] =>
  links.map((link) => ({ ...link, c: random.int(least, most) }));

const run = (first: number, count: number): number[] => times(count, (at) => first + at);

const everyLink = (starts: number[], ends: number[]): Link[] =>
  starts.flatMap((a) => ends.map((b) => ({ a, b })));

const throughLayers = (layers: number[][]): Link[] =>
  layers.slice(1).flatMap((layer, at) => everyLink(layers[at], layer));

/** Two ways side by side, and a shortcut from the start of one to the end of the other. Water that takes it blocks both. */
function crossing(random: Random): StdioArgs {
  const upper = run(2, random.int(2, 4));
  const lower = run(2 + upper.length, random.int(2, 4));
  const n = lower.at(-1)! + 1;
  const links = [
    ...[upper, lower].flatMap((way) => linksAlong([1, ...way, n])),
    { a: upper[0], b: lower.at(-1)! },
    ...anyLinks(random, n, random.int(0, 2)),
  ];
  const [least, most] = random.pick([
    [1, 1],
    [1, 3],
    [5, 9],
    [LARGEST - 9, LARGEST],
  ]);
  return jumbled(random, n, sized(random, links, least, most));
}

/**
 * A pipe of capacity 1 within diamonds, each twice as wide as the last. A depth-first search that tries
 * inner pipes first must fill the inside of each diamond and then empty it again, and so sends the
 * 2 ** depth units one by one. `junctions` has the two ends of each level, from the inside out.
 */
function diamonds(junctions: number[], end: number): Pipe[] {
  const levels = chunks(junctions, 2);
  const [[first, second], [entry, exit]] = [levels[0], levels.at(-1)!];
  const around = levels.slice(1).flatMap(([from, to], at) => {
    const links = throughLayers([[from], levels[at], [to]]);
    return links.map((link) => ({ ...link, c: 2 ** at }));
  });
  return [
    ...pipesOf([[first, second, 1]]),
    ...around,
    ...pipesOf([
      [1, entry, LARGEST],
      [exit, end, LARGEST],
    ]),
  ];
}

/** Two sets of diamonds, listed and numbered in opposite orders, so that it does not help to try pipes from the last. */
function narrowBridges(depth: number, n = 4 * depth + 6): Pipe[] {
  const count = 2 * depth + 2;
  return [...diamonds(run(2, count), n), ...diamonds(run(2 + count, count).reverse(), n).reverse()];
}

/** Random pipes among these junctions, with `taps` from the spring to them and as many from them to `n`. */
function tangle(random: Random, junctions: number[], n: number, m: number, taps: number): Pipe[] {
  const any = () => random.pick(junctions);
  const links = [
    ...times(taps, () => [
      { a: 1, b: any() },
      { a: any(), b: n },
    ]).flat(),
    ...times(m - 2 * taps, () => ({ a: any(), b: any() })),
  ];
  return sized(random, random.shuffle(links), 1, LARGEST);
}

/** The inner pipes are narrow, so that very many paths are needed. */
function layered(random: Random, width: number, depth: number): StdioArgs {
  const n = width * depth + 2;
  const layers = chunks(run(2, n - 2), width);
  const ends = [...everyLink([1], layers[0]), ...everyLink(layers.at(-1)!, [n])];
  return jumbled(random, n, [
    ...sized(random, ends, LARGEST / 2, LARGEST),
    ...sized(random, throughLayers(layers), 1, Math.floor(LARGEST / width)),
  ]);
}

/** Once its last pipes are full, the paths that lead nowhere double with each layer. */
function deadEnds(random: Random, n: number): StdioArgs {
  const layers = chunks(run(2, n - 2), 2);
  return jumbled(random, n, [
    ...sized(random, throughLayers([[1], ...layers]), LARGEST / 2, LARGEST),
    ...sized(random, everyLink(layers.at(-1)!, [n]), 1, 1000),
  ]);
}

/** The most for which the outermost pipes can carry it all. */
const DEEPEST = 29;

/** One way through every junction. */
const longWay = (random: Random, n: number): StdioArgs =>
  jumbled(random, n, sized(random, linksAlong(run(1, n)), LARGEST / 2, LARGEST));

/** A wide main with a narrow pipe to the reservoir from each junction. No two paths have one length, so each takes a phase. */
function comb(random: Random, n: number): StdioArgs {
  return jumbled(random, n, [
    ...sized(random, linksAlong(run(1, n - 1)), LARGEST, LARGEST),
    ...sized(random, everyLink(run(2, n - 2), [n]), 1, 1000),
  ]);
}

/** Two rows with a zigzag between them, and one way to pair them all off. Mending a greedy choice undoes many pipes. */
function zigzag(random: Random, width: number): StdioArgs {
  const n = 2 * width + 2;
  const [left, right] = [run(2, width), run(2 + width, width)];
  const links = [
    ...everyLink([1], left),
    ...left.flatMap((a, at) => everyLink([a], right.slice(at, at + 2))),
    ...everyLink(right, [n]),
  ];
  return jumbled(random, n, sized(random, links, 1, 1));
}

/** Wide pipes side by side at every step, so that more than 32 bits pass along one path. */
function bundles(random: Random, n: number, count: number): StdioArgs {
  const links = times(count, () => linksAlong(run(1, n))).flat();
  return jumbled(random, n, sized(random, links, LARGEST - 99, LARGEST));
}

export default {
  examples: [
    {
      args: network(
        4,
        pipesOf([
          [1, 2, 8],
          [1, 3, 2],
          [2, 3, 4],
          [2, 4, 1],
          [3, 4, 9],
        ]),
      ),
      expected: '7\n',
      note: 'Send 1 by way of junction 2, 2 by way of junction 3, and 4 through both. The pipes out of the spring could carry 10, and so could those into the reservoir.',
    },
    {
      args: network(
        3,
        pipesOf([
          [1, 2, 3],
          [1, 2, 4],
          [2, 3, 9],
          [3, 2, 5],
        ]),
      ),
      expected: '7\n',
      note: 'The two pipes from 1 to 2 add up. The one from 3 to 2 is of no use, and takes nothing from the one that runs the other way.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 1000, items: 100 }),
    'flow that must be undone': (random) => times(400, () => crossing(random)),
    'many pipes': (random) =>
      times(600, () => {
        const n = random.int(3, 9);
        const links = anyLinks(random, n, random.int(2 * n, 4 * n));
        return network(n, sized(random, links, 1, random.pick([1, 5, 30, LARGEST])));
      }),
    layers: (random) => times(30, () => layered(random, random.int(2, 4), random.int(2, 5))),
    'one long way': (random) => [130, 260, MOST_JUNCTIONS].map((n) => longWay(random, n)),
    'paths of every length': (random) => [12, 40, 140].map((n) => comb(random, n)),
    'much flow that must be undone': (random) => [6, 20, 70].map((width) => zigzag(random, width)),
    'bundles of wide pipes': (random) => [3, 5, 20, 200].map((count) => bundles(random, 4, count)),
    'narrow bridges': () =>
      [2, 4, 6, 8, 10].map((depth) => network(4 * depth + 6, narrowBridges(depth))),
  },
  large: {
    'narrow bridges deep within wide pipes': (random) => {
      const [n, used] = [MOST_JUNCTIONS, 4 * DEEPEST + 5];
      const pipes = narrowBridges(DEEPEST, n);
      const rest = tangle(random, run(used + 1, n - used - 1), n, MOST_PIPES - pipes.length, 10);
      return network(n, [...pipes, ...rest]);
    },
    'the most water': () =>
      network(
        2,
        times(MOST_PIPES, () => ({ a: 1, b: 2, c: LARGEST })),
      ),
    'very many paths': (random) => layered(random, 9, 13),
    'dead ends in many layers': (random) => deadEnds(random, MOST_JUNCTIONS),
    'the most pipes, at random': (random) =>
      network(
        MOST_JUNCTIONS,
        tangle(random, run(2, MOST_JUNCTIONS - 2), MOST_JUNCTIONS, MOST_PIPES, 15),
      ),
  },
} satisfies Cases<StdioArgs>;
