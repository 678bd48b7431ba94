import type { Json } from '../../../judge/base/json.ts';
import { clip, counted } from '../../../judge/base/text.ts';
import { classCalls } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { rowScene, treeScene } from '../../../judge/problem/shapes/picture.ts';
import { float, int } from '../../../judge/problem/shapes/shape.ts';
import { givenBefore } from '../../kit/operations.ts';

export type Args = [operations: string[], args: number[][]];

export const MAX_CALLS = 50_000;
export const MAX_VALUE = 100_000;

const TOLERANCE = 1e-5;

/** Two full trees of four levels. */
const MOST_DRAWN = 30;

const medianOf = (sorted: number[]): number =>
  (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;

function insertInOrder(sorted: number[], num: number): void {
  let at = 0;
  for (let step = 2 ** 16; step > 0; step >>= 1)
    if (at + step <= sorted.length && sorted[at + step - 1] < num) at += step;
  sorted.splice(at, 0, num);
}

function answer(operations: string[], args: number[][]): (number | null)[] {
  const sorted: number[] = [];
  return operations.map((operation, at) => {
    if (operation === 'addNum') insertInOrder(sorted, args[at][0]);
    return operation === 'findMedian' ? medianOf(sorted) : null;
  });
}

/** Why the last median is what it is. */
function conclude(operations: string[], args: number[][]): Conclusion {
  const at = operations.lastIndexOf('findMedian');
  if (at < 0) return { text: 'Nothing is asked.' };
  const sorted = givenBefore([operations, args], 'addNum', at).sort((a, b) => a - b);
  const half = Math.ceil(sorted.length / 2);
  // Each half, listed from the middle outwards, is a heap as it stands.
  const [lower, upper] = [sorted.slice(0, half).reverse(), sorted.slice(half)];
  const isEven = lower.length === upper.length;
  const middle = isEven
    ? `the middle two are ${lower[0]} and ${upper[0]}, whose mean is ${medianOf(sorted)}`
    : `the middle one is ${lower[0]}`;
  const text = `Of the ${counted(sorted.length, 'number')} so far, in sorted order, ${middle}.`;
  if (sorted.length > MOST_DRAWN) return { text };
  return {
    text,
    beside: {
      sorted: rowScene(sorted, { marked: isEven ? [half - 1, half] : [half - 1] }),
      'lower half, greatest on top': treeScene(lower, { marked: [0] }),
      'upper half, least on top':
        upper.length > 0 ? treeScene(upper, { marked: isEven ? [0] : [] }) : undefined,
    },
  };
}

const isClose = (mine: Json, right: Json): boolean =>
  right === null || (typeof mine === 'number' && Math.abs(mine - (right as number)) <= TOLERANCE);

export default {
  calling: classCalls('MedianFinder', {
    params: {},
    methods: {
      addNum: { params: { num: int(-MAX_VALUE, MAX_VALUE) } },
      findMedian: { params: {}, returns: float() },
    },
    calls: [1, MAX_CALLS],
  }),
  rules: [
    {
      text: 'No `findMedian` comes before the first `addNum`.',
      holds: (operations, _args) => operations[1] === 'addNum',
    },
  ],
  check(actual, expected) {
    const medians = expected as Json[];
    if (!Array.isArray(actual) || actual.length !== medians.length)
      return 'The answer must have one result for each call.';
    const at = medians.findIndex((right, i) => !isClose(actual[i], right));
    if (at < 0) return undefined;
    return `Call ${at} returned ${clip(JSON.stringify(actual[at]), 40)}, which is not within 10⁻⁵ of ${medians[at]}.`;
  },
  direct: {
    showsMethod: true,
    solve: (operations, args) => ({ expected: answer(operations, args) }),
    conclude: (_expected, operations, args) => conclude(operations, args),
  },
} satisfies Definition<Args>;
