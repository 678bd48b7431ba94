import { collidingLinks } from '../../kit/colliding-links.ts';
import {
  caseOf,
  type Cases,
  chunks,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import { anyLinks, linksAlong, linksOf, newLabels, relabelled } from '../../kit/link-cases.ts';
import { type Link, nodesOf, turned } from '../../kit/links.ts';
import definition, { type Input, layout, MOST_SQUARES, MOST_STREETS } from './definition.ts';

const town = (n: number, streets: Link[]): StdioArgs =>
  caseOf(layout, { n, streets } satisfies Input);

const jumbled = (random: Random, n: number, streets: Link[]): StdioArgs =>
  town(n, relabelled(random, streets, newLabels(random, n)));

const ring = (squares: number[]): Link[] => linksAlong([...squares, squares[0]]);

const onwards = (links: Link[]): Link[] =>
  links.map((link) => (link.a > link.b ? turned(link) : link));

/** Rings of up to `most` squares. The other streets stay within one or lead to a later one, which a search may have finished. */
function rings(random: Random, n: number, most: number, further: number): StdioArgs {
  const districts = chunks(nodesOf(n), most).flatMap((run) => chunks(run, random.int(1, most)));
  const streets = districts.filter(({ length }) => length > 1).flatMap(ring);
  return jumbled(random, n, [...streets, ...onwards(anyLinks(random, n, further))]);
}

/** A search from square 1 goes down the whole line, as its streets are listed first. Each square is a district. */
const line = (random: Random, n: number): StdioArgs =>
  town(n, [...linksAlong(nodesOf(n)), ...onwards(anyLinks(random, n, n))]);

/** One district, in which word of a way back must pass through many short cycles. */
function twoWayLine(random: Random, n: number): StdioArgs {
  const streets = linksAlong(nodesOf(n));
  return jumbled(random, n, [...streets, ...streets.map(turned)]);
}

/** Nearly every street leads onwards, and the two that lead back are lost among them. */
function crowded(random: Random, n: number): StdioArgs {
  const back = onwards(anyLinks(random, n, 2)).map(turned);
  return jumbled(random, n, [...onwards(anyLinks(random, n, (n * n) / 2)), ...back]);
}

export default {
  examples: [
    {
      args: town(
        6,
        linksOf([
          [1, 2],
          [2, 3],
          [3, 1],
          [3, 4],
          [4, 5],
          [5, 4],
          [6, 5],
        ]),
      ),
      expected: '3\n1 1 1 2 2 3\n',
      note: 'Square 4 can be reached from square 3, but there is no way back. The labels `2 2 2 3 3 1` would be right too.',
    },
    {
      args: town(
        3,
        linksOf([
          [1, 2],
          [1, 3],
          [3, 2],
        ]),
      ),
      expected: '3\n1 2 3\n',
      note: 'The streets make a triangle, but not one that can be driven round.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 1000, items: 200 }),
    'rings in a row': (random) =>
      times(600, () => rings(random, random.int(4, 12), random.int(2, 4), random.int(1, 8))),
    tangles: (random) =>
      times(500, () => {
        const n = random.int(4, 12);
        return town(n, anyLinks(random, n, random.int(n, 2 * n)));
      }),
    'a two-way line': (random) => [9, 40, 300].map((n) => twoWayLine(random, n)),
    'few ways back among many streets': (random) =>
      [10, 20, 20, 40, 70].map((n) => crowded(random, n)),
    'a line': (random) => [75, 150, 300, 600].map((n) => line(random, n)),
  },
  large: {
    'the longest line': (random) => line(random, MOST_SQUARES),
    // A search with a stack of its own takes the last street first, and has then pushed all the others.
    'the longest line, listed last': (random) =>
      town(MOST_SQUARES, [
        ...onwards(anyLinks(random, MOST_SQUARES, MOST_SQUARES)),
        ...linksAlong(nodesOf(MOST_SQUARES)),
      ]),
    'one ring through every square': (random) =>
      jumbled(random, MOST_SQUARES, ring(nodesOf(MOST_SQUARES))),
    'many rings in a row': (random) => rings(random, MOST_SQUARES, 12, MOST_STREETS - MOST_SQUARES),
    'the most streets, at random': (random) =>
      town(MOST_SQUARES, anyLinks(random, MOST_SQUARES, MOST_STREETS)),
    'streets whose keys collide': (random) => {
      const streets = collidingLinks(random, MOST_SQUARES);
      return town(MOST_SQUARES, [...streets, ...streets.map(turned)]);
    },
  },
} satisfies Cases<StdioArgs>;
