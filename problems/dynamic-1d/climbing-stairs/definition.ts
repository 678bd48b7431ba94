import { counted, numeral } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { int, int32 } from '../../../judge/problem/shapes/shape.ts';
import { smallRow } from '../../kit/subproblems.ts';

export type Args = [n: number];

export const MAX_STEPS = 45;

/** By step, from the floor up. */
function waysUpTo(n: number): number[] {
  const ways = [1, 1];
  for (let step = 2; step <= n; step++) ways.push(ways[step - 1] + ways[step - 2]);
  return ways;
}

export default {
  calling: functionCall('climbStairs', { n: int(1, MAX_STEPS) }, int32()),
  direct: {
    showsMethod: true,
    solve: (n) => ({ expected: waysUpTo(n)[n], reached: n }),
    conclude(_expected, n) {
      if (n === 1) return { text: 'The only way is one move of 1.' };
      const ways = waysUpTo(n);
      const from = (step: number) =>
        `${step === 0 ? 'the floor' : `step ${step}`} (${counted(ways[step], 'way')} to be there)`;
      return {
        text: `The last move starts from ${from(n - 1)} or ${from(n - 2)}, which makes ${numeral(ways[n])}.`,
        beside: {
          'ways to each step': smallRow(ways, { marked: [n - 2, n - 1], pointers: { n } }),
        },
      };
    },
  },
} satisfies Definition<Args>;
