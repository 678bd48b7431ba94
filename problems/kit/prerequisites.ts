/** For courses and their prerequisites, where the pair `[a, b]` means that b comes before a. */
import type { Random } from '../../judge/base/random.ts';
import { indices, times } from '../../judge/base/sequences.ts';
import { clip, counted } from '../../judge/base/text.ts';
import { functionCall } from '../../judge/problem/calling.ts';
import type { Cases, Definition, Search } from '../../judge/problem/definition.ts';
import { ruleOut } from '../../judge/problem/rules.ts';
import { int, list, type Shape, tuple } from '../../judge/problem/shapes/shape.ts';
import type { Searched } from '../../judge/search/space.ts';
import {
  edgesWithout,
  findStray,
  outgoing,
  randomPairs,
  renamed,
  simplified,
  treesWhoseKeysCollide,
} from './edge-lists.ts';
import { steered } from './small-cases.ts';

export type Plan = [numCourses: number, prerequisites: number[][]];

export const MAX_COURSES = 2000;

const arrows = (pairs: number[][]) => pairs.map(([a, b]): [number, number] => [b, a]);

/** The parts of a `Definition` that describe and draw a plan. */
export function coursePlans(name: string, maxPairs: number, returns: Shape) {
  const course = int(0, MAX_COURSES - 1);
  return {
    calling: functionCall(
      name,
      {
        numCourses: int(1, MAX_COURSES),
        prerequisites: list(tuple({ a: course, b: course }), [0, maxPairs], { distinct: true }),
      },
      returns,
    ),
    rules: [
      ruleOut('`a` and `b` are less than `numCourses`.', (size: number, pairs: number[][]) =>
        findStray('prerequisites', pairs, size - 1),
      ),
    ],
    *smaller(size, pairs): Generator<Plan> {
      for (const gone of indices(size)) yield [size - 1, edgesWithout(pairs, gone)];
      // Merging two courses shortens a cycle, which dropping one would cut.
      for (const [kept, gone] of pairs) {
        const merged = pairs.map((pair) => pair.map((end) => (end === gone ? kept : end)));
        yield [size - 1, edgesWithout(simplified(merged), gone)];
      }
    },
    picture: (size, pairs) => ({ kind: 'graph', size, edges: arrows(pairs), directed: true }),
  } satisfies Partial<Definition<Plan>>;
}

export const coursesTaken = ({ visits }: Searched<number>): number[] =>
  [...visits.values()].map(({ state }) => state);

/** Each course that was left out waits for another that was, so following them must go round. */
function cycleLeft({ visits }: Searched<number>, pairs: number[][]): number[] {
  const waitsFor = new Map(pairs.filter(([, b]) => !visits.has(b)).map(([a, b]) => [a, b]));
  const followed = new Set<number>();
  let [course] = waitsFor.keys();
  for (; !followed.has(course); course = waitsFor.get(course)!) followed.add(course);
  const walk = [...followed, course];
  return walk.slice(walk.indexOf(course)).reverse();
}

/** Kahn's algorithm, as a `Search` that lacks only its `answer`. */
export const takingCourses = {
  space(size, pairs) {
    const leaving = outgoing(size, arrows(pairs));
    // A space serves one search, which expands each course once, so `next` may count down.
    const waiting = outgoing(size, pairs).map(({ length }) => length);
    return {
      starts: indices(size).filter((course) => waiting[course] === 0),
      next: (course) => leaving[course].map(([, to]) => to).filter((to) => --waiting[to] === 0),
      isGoal: () => false,
      key: (course) => course,
      startDist: 1,
    };
  },
  conclude(searched, size, pairs) {
    const taken = coursesTaken(searched);
    if (taken.length === size) {
      return `Here is an order that takes every course after all that it needs: ${clip(taken.join(', '), 120)}.`;
    }
    const cycle = clip(cycleLeft(searched, pairs).join(' → '), 120);
    return `${counted(size - taken.length, 'course')} can never be taken. In the cycle ${cycle}, each course must come before the next, so none can be first.`;
  },
  pseudocode: [
    'put each course that needs no other in the queue',
    'while the queue is not empty:',
    '  take the oldest course from the queue',
    '  for each course that needs it:',
    '    cross off that prerequisite',
    '    if it still has others: skip it',
    '    note its term, and put it in the queue',
  ],
  unit: 'term',
  place: (course) => course,
  label: (course) => `course ${course}`,
  move: (_from, to) => `cross off the last prerequisite of ${to}`,
} satisfies Search<Plan, number>;

/** Renumbers the courses and reorders the pairs. */
export const scrambled = (random: Random, [size, pairs]: Plan): Plan => [
  size,
  renamed(random, pairs, random.shuffle(indices(size))),
];

/** Each course needs the one before it. */
export const inLine = (courses: number[]): number[][] =>
  courses.slice(1).map((course, i) => [course, courses[i]]);

export const inRing = (courses: number[]): number[][] => inLine([...courses, courses[0]]);

/** Up to `count` pairs in which a course needs a lower one, so that there is no cycle. */
export const acyclicPairs = (random: Random, size: number, count: number): number[][] =>
  simplified(randomPairs(random, size, count).map((pair) => pair.sort((a, b) => b - a)));

/** Every course needs both of the layer before, so the number of paths doubles with each layer. */
export const diamonds = (layers: number): number[][] =>
  indices(2 * layers)
    .slice(2)
    .flatMap((course) => [2, 1].map((back) => [course, course - (course % 2) - back]));

/** Two pairs that a careless key takes for one, among `size` courses. */
function* lookAlikes(size: number, one: number[], other: number[]): Generator<Plan> {
  yield [size, [one, other.toReversed()]];
  yield [size, [one, ...inRing(other)]];
  yield [size, [one, other]];
}

function everyPlan(size: number): Plan[] {
  const pairs = simplified(indices(size).flatMap((a) => times(size, (b) => [a, b])));
  return times(2 ** pairs.length, (mask) => [size, pairs.filter((_, bit) => mask & (1 << bit))]);
}

/** Sparse or dense, and without a cycle until up to two pairs are added, which may close one. */
function smallPlan(random: Random): Plan {
  const size = random.pick([4, 4, 5, 5, 6, 6, 7, 8, 9, 11]);
  const pairs = acyclicPairs(random, size, random.int(2, random.pick([1, 2, 3]) * size));
  const added = times(random.int(0, 2), () => [random.int(0, size - 1), random.int(0, size - 1)]);
  return scrambled(random, [size, simplified([...pairs, ...added])]);
}

/** Every plan of up to three courses, and larger ones that get stuck at every stage, or not at all. */
export const smallPlans = (definition: Definition<Plan, number>, random: Random): Plan[] => [
  ...[1, 2, 3].flatMap(everyPlan),
  ...steered(definition, {
    count: 2700,
    draws: 5500,
    draw: () => smallPlan(random),
    kindOf: ({ reached }, size, pairs) =>
      reached === size ? [size, pairs.length] : [size, reached!, pairs.length > size],
  }),
];

/** Hidden cases without loops, and with under 5,000 pairs each. */
export const planGroups = {
  // The last two pairs make a cycle, unless one of them is taken for a repeat.
  'keys that collide': (): Plan[] =>
    treesWhoseKeysCollide(MAX_COURSES)
      .map((pairs) => [...pairs, pairs.at(-1)!.toReversed()])
      .flatMap((pairs) => [pairs, pairs.map((pair) => pair.toReversed())])
      .map((pairs) => [MAX_COURSES, pairs]),
  'no cycle': (random) =>
    times(40, (i) => {
      const size = 12 + (i >> 1);
      return scrambled(random, [size, acyclicPairs(random, size, random.int(2, 3 * size))]);
    }),
  'a hidden cycle': (random) =>
    times(50, (i) => {
      const size = 5 + (i >> 1);
      const ring = random.shuffle(indices(size)).slice(0, random.int(2, 5));
      const pairs = [
        ...acyclicPairs(random, size, random.int(1, 2 * size)),
        ...inRing(ring.sort((a, b) => a - b)),
      ];
      return scrambled(random, [size, simplified(pairs)]);
    }),
  'lines and rings': (random) =>
    [4, 5, 7, 12, 33, 70, 300, MAX_COURSES].flatMap((size) =>
      [indices(size), indices(size).reverse()].flatMap((courses): Plan[] => [
        [size, inLine(courses)],
        [size, random.shuffle(inRing(courses))],
      ]),
    ),
  'a cycle far from the start': (random) =>
    [6, 40, MAX_COURSES].flatMap((size): Plan[] => {
      const [courses, ring] = [indices(size), [size - 3, size - 2, size - 1]];
      return [
        [size, inRing(ring)],
        [size, [...inLine(courses.slice(0, -3)), ...inRing(ring)]],
        scrambled(random, [size, [...inLine(courses), [size - 3, size - 1]]]),
      ];
    }),
  'look-alike pairs': (random) =>
    times(2, () => random.shuffle(times(9, (i) => i + 1))).flatMap(([x, y, z]) => [
      ...lookAlikes(100, [x, 10 * y + z], [10 * x + y, z]),
      ...lookAlikes(MAX_COURSES, [10 * x, 1000 + y], [10 * x + 1, y]),
    ]),
  hubs: (random) =>
    [6, 257, MAX_COURSES].flatMap((size) => {
      const spokes = times(size - 1, (i) => [0, i + 1]);
      const withCycle = [...spokes, [1, 0]];
      return [spokes, arrows(spokes), withCycle, arrows(withCycle)].map((pairs) =>
        scrambled(random, [size, pairs]),
      );
    }),
  diamonds: (random) =>
    [3, 5, 50, MAX_COURSES / 2].flatMap((layers) => {
      const size = 2 * layers;
      return [
        scrambled(random, [size, diamonds(layers)]),
        scrambled(random, [size, [...diamonds(layers), [0, size - 1]]]),
      ];
    }),
  'most courses': (random) =>
    [0, 1, 600, 3000].map((count) =>
      scrambled(random, [MAX_COURSES, acyclicPairs(random, MAX_COURSES, count)]),
    ),
} satisfies Cases<Plan>['groups'];
