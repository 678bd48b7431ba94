import type { Random } from '../../../judge/base/random.ts';
import { indices, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { isFair } from '../../../judge/problem/rules.ts';
import { graphFromEdges } from '../../../judge/problem/shapes/graph.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_NODES } from './definition.ts';

type Edge = [number, number];

const pairs = (size: number): Edge[] => indices(size).flatMap((b) => times(b, (a): Edge => [a, b]));

/** Joins each node but the first to an earlier one. */
const tree = (size: number, parent: (node: number) => number): Edge[] =>
  times(size - 1, (i) => [parent(i + 1), i + 1]);

/** Renames the nodes and shuffles the edges, so that no lucky order helps a greedy walk. */
function disguise(random: Random, size: number, edges: Edge[]): Args {
  const names = random.shuffle(indices(size));
  return [graphFromEdges(size, random.shuffle(edges.map(([a, b]) => [names[a], names[b]])))];
}

function treeWithChords(random: Random, size: number, chords: number): Args {
  const edges = tree(size, (node) => random.int(0, node - 1));
  return disguise(random, size, [...edges, ...random.shuffle(pairs(size)).slice(0, chords)]);
}

/** A line with a triangle at each end and one leaf between. No best walk starts on the leaf. */
function dumbbell(random: Random, size: number): Args {
  const leaf = size - 1;
  const line = tree(leaf, (node) => node - 1);
  return disguise(random, size, [
    ...line,
    [0, 2],
    [leaf - 3, leaf - 1],
    [random.int(3, leaf - 4), leaf],
  ]);
}

const everyGraph = (size: number): Args[] =>
  times(2 ** pairs(size).length, (chosen): Args => [
    graphFromEdges(
      size,
      pairs(size).filter((_, bit) => chosen & (1 << bit)),
    ),
  ]).filter((args) => isFair(definition, args));

export default {
  examples: [
    {
      args: [[[1], [0, 2], [1]]],
      expected: 2,
      note: 'Walk the line from one end to the other.',
    },
    {
      args: [[[1, 2, 3], [0], [0], [0]]],
      expected: 4,
      note: 'Start on a tip and pass through the centre twice. Starting in the centre would take 5.',
    },
    {
      args: [[[1, 2], [0, 2, 3], [0, 1, 4], [1], [2]]],
      expected: 4,
      note: 'Going the long way round the triangle picks up node 0 without repeating a node.',
    },
  ],
  presets: [
    { title: 'Line', args: [[[1], [0, 2], [1]]], start: 0 },
    {
      title: 'Triangle',
      args: [
        [
          [1, 2],
          [0, 2],
          [0, 1],
        ],
      ],
      start: 0,
    },
    { title: 'Star', args: [[[1, 2, 3], [0], [0], [0]]], start: 0 },
  ],
  groups: {
    small: (random) => [
      ...[1, 2, 3, 4, 5].flatMap(everyGraph),
      ...steered(definition, {
        count: 1000,
        draws: 1400,
        draw: () => treeWithChords(random, random.pick([6, 6, 6, 6, 6, 7, 7, 7]), random.int(0, 4)),
        kindOf: ({ expected }, lists) => [expected, lists.length, lists.flat().length],
      }),
    ],
    'small random': (random) => times(90, (i) => treeWithChords(random, 5 + (i % 5), i % 4)),
    'lines, rings and stars': (random) =>
      [5, 8, 11, MAX_NODES].flatMap((size) => {
        const line = tree(size, (node) => node - 1);
        const ring: Edge[] = [...line, [0, size - 1]];
        const star = tree(size, () => 0);
        const spider = tree(size, (node) => Math.max(0, node - 3));
        return [line, ring, star, spider].map((edges) => disguise(random, size, edges));
      }),
    'largest trees': (random) => times(30, () => treeWithChords(random, MAX_NODES, 0)),
    'largest sparse': (random) => times(60, (i) => treeWithChords(random, MAX_NODES, 1 + (i % 4))),
    'cliques with tails': (random) =>
      [4, 5, 6, 7, 9, 10].map((core) => {
        const tails = times(MAX_NODES - core, (i): Edge => [i % 2, core + i]);
        return disguise(random, MAX_NODES, [...pairs(core), ...tails]);
      }),
    dumbbells: (random) => times(5, (i) => dumbbell(random, MAX_NODES - i)),
    'largest dense': (random) => [
      [graphFromEdges(MAX_NODES, pairs(MAX_NODES))],
      treeWithChords(random, MAX_NODES, 25),
    ],
  },
} satisfies Cases<Args>;
