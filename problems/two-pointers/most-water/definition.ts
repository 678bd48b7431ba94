import { indices } from '../../../judge/base/sequences.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';

export type Args = [height: number[]];

export const MAX_LENGTH = 100_000;
export const MAX_HEIGHT = 10_000;

const heldBy = (height: number[], [i, j]: number[]): number =>
  (j - i) * Math.min(height[i], height[j]);

/** At any depth, the widest tank is between the outermost walls that are at least that tall. */
export function bestPair(height: number[]): number[] {
  let [first, last] = [Infinity, -Infinity];
  let best = [0, height.length - 1];
  for (const wall of indices(height.length).sort((a, b) => height[b] - height[a])) {
    [first, last] = [Math.min(first, wall), Math.max(last, wall)];
    if (heldBy(height, [first, last]) > heldBy(height, best)) best = [first, last];
  }
  return best;
}

function conclude(water: number, height: number[]): Conclusion {
  const [i, j] = bestPair(height);
  const product = `${j - i} × ${Math.min(height[i], height[j])}`;
  return {
    text: `The walls at indices ${i} and ${j} are ${height[i]} and ${height[j]} tall, so they hold ${product} = ${water}. No pair holds more.`,
    marks: { height: { look: 'bars', marked: [i, j], spans: [[i, j, product]] } },
  };
}

export default {
  calling: functionCall('maxArea', { height: list(int(0, MAX_HEIGHT), [2, MAX_LENGTH]) }, int32()),
  direct: {
    solve: (height) => ({ expected: heldBy(height, bestPair(height)) }),
    conclude: (water, height) => conclude(water as number, height),
  },
} satisfies Definition<Args>;
