import { caseOf, type StdioArgs } from '../../kit/index.ts';
import { mapGrid, openGrid } from '../../kit/mazes.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { corridor } from '../../kit/worst-cases.ts';
import { layout, SIDE } from './definition.ts';

/** `A` and `B` are in opposite corners. */
function across(walls: number[][]): StdioArgs {
  const n = walls.length;
  const cells = mapGrid(walls, (wall): string => (wall ? '#' : '.'));
  cells[0][0] = 'A';
  cells[n - 1][n - 1] = 'B';
  return caseOf(layout, { m: n, rows: cells.map((row) => ({ row: row.join('') })) });
}

export default {
  kind: 'growing',
  n: 'the side of the grid',
  most: SIDE,
  families: {
    'open floors': (n) => across(openGrid(n)),
    'one winding corridor': (n) => across(corridor(n)),
  },
  solutions: {
    bfs: {
      time: ['n²', 'n × m'],
      space: ['n²', 'n × m'],
      hint: 'Let each cell remember only the move that first entered it, and rebuild the route once, backwards from the goal.',
    },
    sweeps: { time: ['n⁴', 'n² × m²'], space: ['n²', 'n × m'] },
  },
} satisfies Scaling<StdioArgs>;
