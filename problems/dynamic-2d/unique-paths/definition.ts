import { times } from '../../../judge/base/sequences.ts';
import { counted, numeral } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { tableScene } from '../../../judge/problem/shapes/picture.ts';
import { int, int32 } from '../../../judge/problem/shapes/shape.ts';
import { isSmallGrid } from '../../kit/subproblems.ts';

export type Args = [m: number, n: number];

export const MAX_SIDE = 100;

/** A cell has room for no more digits than this has. */
const MOST_DRAWN = 9999;

/** A path is a choice of which `m - 1` of its moves go down. Each partial result is a whole number. */
function countPaths(m: number, n: number): number {
  let paths = 1;
  for (let down = 1; down < m; down++) paths = (paths * (n - 1 + down)) / down;
  return paths;
}

export const hasFewPaths = (m: number, n: number): boolean => countPaths(m, n) <= 2e9;

export default {
  calling: functionCall('uniquePaths', { m: int(1, MAX_SIDE), n: int(1, MAX_SIDE) }, int32()),
  rules: [{ text: 'The answer is at most 2,000,000,000.', holds: hasFewPaths }],
  // No table has more than a thousand cells, and the usual limit would let a count of every path run for minutes.
  gasLimit: 1e9,
  direct: {
    showsMethod: true,
    solve: (m, n) => ({ expected: countPaths(m, n), reached: m * n }),
    conclude(expected, m, n) {
      const paths = expected as number;
      if (m * n === 1) return { text: 'The start is the goal, so the only path has no moves.' };
      if (paths === 1)
        return { text: `The only path goes straight ${m === 1 ? 'right' : 'down'}.` };
      const text = `The last cell is entered by ${counted(countPaths(m - 1, n), 'path')} from above and ${numeral(countPaths(m, n - 1))} from the left, which makes ${numeral(paths)}.`;
      if (!isSmallGrid(m, n) || paths > MOST_DRAWN) return { text };
      const table = times(m, (r) => times(n, (c) => countPaths(r + 1, c + 1)));
      const goal = m * n - 1;
      return {
        text,
        beside: { 'paths to each cell': tableScene(table, { marked: [goal - n, goal - 1] }) },
      };
    },
  },
} satisfies Definition<Args>;
