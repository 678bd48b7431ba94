import { times } from '../../../judge/base/sequences.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import type { Cell } from '../../../judge/problem/scene.ts';
import { int, int32 } from '../../../judge/problem/shapes/shape.ts';
import { stripScene } from '../../kit/strips.ts';

export type Args = [n: number];

export const MAX_SUM = 10_000;

function look(owed: number, n: number): Cell {
  if (owed === n) return { tone: 'accent', text: `S ${n}` };
  return owed === 0 ? { tone: 'good', text: 'G 0' } : { tone: 'open', text: String(owed) };
}

export default {
  calling: functionCall('numSquares', { n: int(1, MAX_SUM) }, int32()),
  picture: (n) =>
    stripScene(
      times(n + 1, (owed) => look(owed, n)),
      n < 250 ? 10 : 100,
    ),
  search: {
    space: (n) => ({
      starts: [n],
      // The largest coin comes first, so that the goal comes early in its level.
      *next(owed) {
        for (let side = Math.floor(Math.sqrt(owed)); side >= 1; side--) yield owed - side * side;
      },
      isGoal: (owed) => owed === 0,
      key: (owed) => owed,
    }),
    unit: 'coin',
    label: (owed) => `${owed} owed`,
    move: (from, to) => `pay ${from - to}`,
    place: (owed) => owed,
  },
} satisfies Definition<Args, number>;
