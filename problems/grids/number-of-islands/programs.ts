import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'bfs', title: 'Plain BFS' },
    { id: 'dfs', title: 'Recursive DFS' },
  ],
  mistakes: [
    {
      id: 'compares-numbers',
      verdict: 'wrong-answer',
      hint: 'Your answer is always 0. Check your test for land: the cells are strings, so compare them with `"1"`, not with `1`.',
      program: { solution: 'bfs', find: "grid[row][col] === '1'", replace: 'grid[row][col] === 1' },
    },
    {
      id: 'joins-corners',
      verdict: 'wrong-answer',
      hint: 'Cells that touch only at a corner are not joined. Look up, down, left and right, and nowhere else.',
      program: {
        solution: 'bfs',
        find: 'of DIRECTIONS',
        replace: 'of [...DIRECTIONS, [-1, -1], [-1, 1], [1, -1], [1, 1]]',
      },
    },
    {
      id: 'only-forwards',
      verdict: 'wrong-answer',
      hint: 'An island can bend back to the left or upwards from its first cell. Spread in all four directions, not only right and down.',
      program: { solution: 'bfs', find: 'of DIRECTIONS', replace: 'of [[1, 0], [0, 1]]' },
    },
    {
      id: 'never-up',
      verdict: 'wrong-answer',
      hint: 'The search must go up too. In an island shaped like a U, it goes down one arm and has to climb the other.',
      program: { solution: 'dfs', find: 'sink(row - 1, col);', replace: '' },
    },
    {
      id: 'assumes-square',
      verdict: 'wrong-answer',
      hint: 'The chart need not be square. Its height is the length of `grid`, and its width is the length of `grid[0]`.',
      program: { solution: 'dfs', find: 'col < grid[row].length', replace: 'col < grid.length' },
    },
    {
      id: 'joined-key',
      verdict: 'wrong-answer',
      hint: 'Two cells seem to share a key. With nothing between the row and the column, (1, 11) and (11, 1) are both `"111"`. Put a comma between them.',
      program: `function numIslands(grid) {
  const seen = new Set();
  function visit(row, col) {
    const key = '' + row + col;
    if (grid[row]?.[col] !== '1' || seen.has(key)) return false;
    seen.add(key);
    visit(row - 1, col);
    visit(row + 1, col);
    visit(row, col - 1);
    visit(row, col + 1);
    return true;
  }
  return grid.flatMap((cells, row) => cells.filter((_, col) => visit(row, col))).length;
}`,
    },
    {
      id: 'short-ring-queue',
      verdict: 'wrong-answer',
      hint: 'One large, branching island is counted as several, so some of its cells are never explored. If your queue has a fixed size, it overflows: over 10,000 cells can be waiting at once.',
      program: `function numIslands(grid) {
  const SLOTS = 4096;
  const ring = new Int32Array(SLOTS);
  const width = grid[0].length;
  let [head, tail, islands] = [0, 0, 0];
  function claim(row, col) {
    if (grid[row]?.[col] !== '1') return;
    grid[row][col] = '0';
    ring[tail++ % SLOTS] = row * width + col;
  }
  for (let first = 0; first < grid.length * width; first++) {
    claim(Math.floor(first / width), first % width);
    if (head < tail) islands++;
    while (head < tail) {
      const place = ring[head++ % SLOTS];
      const [row, col] = [Math.floor(place / width), place % width];
      claim(row - 1, col);
      claim(row + 1, col);
      claim(row, col - 1);
      claim(row, col + 1);
    }
  }
  return islands;
}`,
    },
  ],
  equivalent: {
    '20:25 + → -':
      'Each direction has its mirror image in the list, so the same neighbours are tried.',
    '21:25 + → -':
      'Each direction has its mirror image in the list, so the same neighbours are tried.',
    '32:29 < → <=': 'The cell past the end of a row is undefined, which is not land.',
  },
} satisfies Programs;
