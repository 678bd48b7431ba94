import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import type { JugsScene } from '../../../judge/problem/scene.ts';
import { boolean, int } from '../../../judge/problem/shapes/shape.ts';

export type Args = [x: number, y: number, target: number];
export type Amounts = [first: number, second: number];

export const MAX_LITRES = 1000;

const litres = int(1, MAX_LITRES);

export const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

const jugsScene = ([first, second]: Amounts, x: number, y: number): JugsScene => ({
  kind: 'jugs',
  jugs: [
    { capacity: x, amount: first },
    { capacity: y, amount: second },
  ],
});

export default {
  calling: functionCall('canMeasureWater', { x: litres, y: litres, target: litres }, boolean()),
  picture: (x, y) => jugsScene([0, 0], x, y),
  impossible: false,
  search: {
    space: (x, y, target) => ({
      starts: [[0, 0]],
      *next([a, b]): Generator<Amounts> {
        const [intoSecond, intoFirst] = [Math.min(a, y - b), Math.min(b, x - a)];
        if (a < x) yield [x, b];
        if (b < y) yield [a, y];
        if (a > 0) yield [0, b];
        if (b > 0) yield [a, 0];
        if (intoSecond > 0) yield [a - intoSecond, b + intoSecond];
        if (intoFirst > 0) yield [a + intoFirst, b - intoFirst];
      },
      isGoal: ([a, b]) => a + b === target,
      key: ([a, b]) => a * (y + 1) + b,
    }),
    answer: ({ goal }) => goal !== undefined,
    conclude({ goal }, x, y, target) {
      const wanted = counted(target, 'litre');
      if (goal) return `The jugs can hold ${wanted} after ${counted(goal.dist, 'step')}.`;
      if (target > x + y) return `Even when both are full, the jugs hold only ${x + y} litres.`;
      return `Both sizes are multiples of ${gcd(x, y)}, so every amount that can be made is one too, and ${target} is not.`;
    },
    unit: 'step',
    label: ([a, b]) => `(${a}, ${b})`,
    move([a, b], [nextA, nextB]) {
      if (a + b === nextA + nextB)
        return nextA < a
          ? 'pour the first jug into the second'
          : 'pour the second jug into the first';
      return `${nextA + nextB > a + b ? 'fill' : 'empty'} the ${nextA === a ? 'second' : 'first'} jug`;
    },
    scene: jugsScene,
  },
} satisfies Definition<Args, Amounts>;
