import { largest, times } from '../../../judge/base/sequences.ts';
import { counted, numeral } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import type { Cell } from '../../../judge/problem/scene.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';
import { stripScene } from '../../kit/strips.ts';

export type Args = [forbidden: number[], a: number, b: number, x: number];
export type Frog = [stone: number, cameBack: boolean];

export const MAX_VALUE = 2000;
export const MAX_FORBIDDEN = 1000;

const positive = int(1, MAX_VALUE);

/** If there is a way home, a shortest one stays within this. The editorial says why. */
export const lastUsefulStone = (...[forbidden, a, b, x]: Args): number =>
  Math.max(x, largest(forbidden)) + a + b;

export default {
  calling: functionCall(
    'minimumJumps',
    {
      forbidden: list(positive, [1, MAX_FORBIDDEN], { distinct: true }),
      a: positive,
      b: positive,
      x: int(0, MAX_VALUE),
    },
    int32(),
  ),
  promises: [
    { text: '`x` is not forbidden.', holds: (forbidden, _a, _b, x) => !forbidden.includes(x) },
  ],
  picture(forbidden, a, b, x) {
    const wet = new Set(forbidden);
    const cells = times(lastUsefulStone(forbidden, a, b, x) + 1, (stone): Cell => {
      const marks = [stone === 0 && 'S', stone === x && 'H', wet.has(stone) && '×', String(stone)];
      const text = marks.filter(Boolean).join(' ');
      if (wet.has(stone)) return { tone: 'wall', text };
      return { tone: stone === x ? 'good' : stone === 0 ? 'accent' : 'open', text };
    });
    return stripScene(cells, cells.length > 250 ? 100 : 10);
  },
  meanings: { good: 'home', wall: 'wet paint' },
  search: {
    space(forbidden, a, b, x) {
      const [wet, last] = [new Set(forbidden), lastUsefulStone(forbidden, a, b, x)];
      return {
        starts: [[0, false]],
        next([stone, cameBack]) {
          const jumps: Frog[] = [[stone + a, false]];
          if (!cameBack) jumps.push([stone - b, true]);
          return jumps.filter(([to]) => to >= 0 && to <= last && !wet.has(to));
        },
        isGoal: ([stone]) => stone === x,
        key: ([stone, cameBack]) => 2 * stone + Number(cameBack),
      };
    },
    conclude({ goal, visits }, ...args) {
      if (goal) return undefined;
      const stones = new Set([...visits.values()].map(({ state: [stone] }) => stone));
      return (
        `No path exists. Going beyond stone ${numeral(lastUsefulStone(...args))} cannot help. ` +
        `Up to there the frog can stand on only ${counted(stones.size, 'stone')}, and none is its home.`
      );
    },
    unit: 'jump',
    label: ([stone, cameBack]) => `stone ${stone}${cameBack ? ' (after a jump back)' : ''}`,
    move: ([from], [to]) => `jump ${Math.abs(to - from)} ${to > from ? 'forward' : 'back'}`,
    place: ([stone]) => stone,
  },
} satisfies Definition<Args, Frog>;
