import { bfs } from '../../../judge/search/bfs.ts';
import { pathTo } from '../../../judge/search/space.ts';
import { quoted } from '../../kit/excerpts.ts';
import { FOUR_WAYS, gridScene, neighbours, OPEN, rowAndColumn, WALL } from '../../kit/grids.ts';
import {
  type Cell,
  type Conclusion,
  counted,
  int,
  layoutOf,
  numeral,
  type Overlay,
  stdioDefinition,
  word,
} from '../../kit/index.ts';
import { misplaced, surplus, tokensOf, wholeOf } from '../../kit/printed.ts';

export interface Input {
  rows: { row: string }[];
}

export const SIDE = 1000;

/** A maze of more cells is neither drawn nor searched twice. */
const SMALL = 2500;

/** In the order of `FOUR_WAYS`. */
const MOVES = 'RLDU';

const LOOKS: Record<string, Cell> = {
  '.': OPEN,
  '#': WALL,
  A: { tone: 'accent', text: 'A' },
  B: { tone: 'good', text: 'B' },
};

export const layout = layoutOf('n m / rows: n × (row)', {
  n: int(1, SIDE),
  m: int(1, SIDE),
  row: word('.#AB', 'm'),
});

function mazeOf(input: Input) {
  const rows = input.rows.map(({ row }) => row);
  const cells = rows.join('');
  return {
    rows,
    cells,
    start: cells.indexOf('A'),
    goal: cells.indexOf('B'),
    next: (place: number) => neighbours(rows, place).filter((to) => cells[to] !== '#'),
  };
}

type Maze = ReturnType<typeof mazeOf>;

/** BFS in flat arrays, since a record for each of a million cells would take hundreds of megabytes. */
function flood({ cells, start, goal, next }: Maze) {
  const distance = new Int32Array(cells.length).fill(-1);
  const parent = new Int32Array(cells.length);
  const reached = [start];
  distance[start] = 0;
  for (const from of reached) {
    for (const to of next(from)) {
      if (distance[to] >= 0) continue;
      distance[to] = distance[from] + 1;
      parent[to] = from;
      reached.push(to);
    }
  }
  if (distance[goal] < 0) return { distance, reached };
  const path = [goal];
  while (path.at(-1) !== start) path.push(parent[path.at(-1)!]);
  return { distance, reached, path: path.reverse() };
}

function movesAlong({ rows }: Maze, path: number[]): string {
  const width = rows[0].length;
  // Rows come first, since with one column a step down also adds 1.
  const letterOf = (step: number) =>
    step === width ? 'D' : step === -width ? 'U' : step === 1 ? 'R' : 'L';
  return path
    .slice(1)
    .map((to, at) => letterOf(to - path[at]))
    .join('');
}

const outputOf = (maze: Maze, path?: number[]) =>
  path ? ['YES', path.length - 1, movesAlong(maze, path)] : ['NO'];

function whyNoRoute({ rows, start }: Maze, moves: string): string | undefined {
  let [r, c] = rowAndColumn(rows, start);
  const here = () => `row ${numeral(r + 1)}, column ${numeral(c + 1)}`;
  for (let at = 0; at < moves.length; at++) {
    const way = FOUR_WAYS[MOVES.indexOf(moves[at])];
    if (!way) return `Your move ${numeral(at + 1)} is ${quoted(moves[at])}, and not L, R, U or D.`;
    const cell = rows[r + way[0]]?.[c + way[1]];
    if (cell === undefined || cell === '#')
      return `Your move ${numeral(at + 1)}, ${moves[at]} from ${here()}, ${cell ? 'runs into a wall' : 'leaves the grid'}.`;
    [r, c] = [r + way[0], c + way[1]];
  }
  return rows[r][c] === 'B' ? undefined : `Your route ends at ${here()}, which is not B.`;
}

function check(output: string, answer: string, input: Input): string | undefined {
  const [verdict, count, moves, extra] = tokensOf(output);
  const [truth, fewest] = tokensOf(answer);
  if (verdict === 'NO')
    return truth === 'NO' ? surplus(count, 'NO') : 'You printed NO, but there is a route.';
  if (verdict !== 'YES') return misplaced(verdict, 'YES or NO');
  if (!(wholeOf(count) >= 0)) return misplaced(count, 'the number of moves');
  if (moves === undefined) return misplaced(moves, 'the moves');
  if (extra !== undefined) return surplus(extra, 'one word of moves');
  if (moves.length !== Number(count))
    return `Your output announces ${counted(Number(count), 'move')}, but has ${numeral(moves.length)}.`;
  return (
    whyNoRoute(mazeOf(input), moves) ??
    (moves.length > Number(fewest)
      ? `Your route has ${counted(moves.length, 'move')}, but ${numeral(Number(fewest))} will do.`
      : undefined)
  );
}

function conclude(input: Input): Conclusion {
  const maze = mazeOf(input);
  const { distance, reached, path } = flood(maze);
  const sceneWith = (overlay: () => Overlay) =>
    maze.cells.length <= SMALL
      ? { ...gridScene(maze.rows, (cell) => LOOKS[cell]), ...overlay() }
      : undefined;
  if (!path)
    return {
      text: `The robot can reach only ${counted(reached.length, 'cell')}, counting its own, and not B.`,
      scene: sceneWith(() => ({ marked: reached })),
    };
  const moves = path.length - 1;
  const nearer = reached.findIndex((place) => distance[place] === moves);
  const denial =
    moves > 1 ? ` Fewer moves reach only ${counted(nearer, 'cell')}, and B is not among them.` : '';
  return {
    text: `The route ${quoted(movesAlong(maze, path))} has ${counted(moves, 'move')}.${denial}`,
    scene: sceneWith(() => ({ trail: path })),
  };
}

export default stdioDefinition<Input>({
  layout,
  rules: [
    {
      text: 'The grid has exactly one `A` and one `B`.',
      holds: (input) => [...'AB'].every((mark) => mazeOf(input).cells.split(mark).length === 2),
    },
  ],
  severalAnswers: true,
  solve(input) {
    const maze = mazeOf(input);
    return outputOf(maze, flood(maze).path);
  },
  // It tries the moves in the same order, and so finds the same route.
  solveSlowly(input) {
    const maze = mazeOf(input);
    const { cells, start, goal, next } = maze;
    if (cells.length > SMALL) return undefined;
    const found = bfs({ starts: [start], next, isGoal: (at) => at === goal, key: (at) => at }).goal;
    return outputOf(maze, found && pathTo(found));
  },
  check,
  conclude,
});
