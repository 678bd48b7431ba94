import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'bfs', title: 'BFS, and a walk back' },
    { id: 'sweeps', title: 'Sweep the grid', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'backwards',
      verdict: 'wrong-answer',
      hint: 'Your moves are in reverse order. Walking back from `B` meets the last move first.',
      program: { solution: 'bfs', find: 'moves.reverse()', replace: 'moves' },
    },
    {
      id: 'up-is-down',
      verdict: 'wrong-answer',
      hint: 'You have `U` and `D` the wrong way round. Up is towards the first row, so it lowers the row’s number.',
      program: {
        solution: 'bfs',
        find: 'moves.push(letter)',
        replace: "moves.push({ U: 'D', D: 'U' }[letter] ?? letter)",
      },
    },
    {
      id: 'depth-first',
      verdict: 'wrong-answer',
      hint: 'Your routes arrive, but are not the shortest. Take cells in the order in which they were found: from a queue, and not a stack.',
      program: {
        solution: 'bfs',
        find: 'for (const cell of queue) {',
        replace: 'while (queue.length > 0) {\n  const cell = queue.pop();',
      },
    },
    {
      id: 'rows-run-together',
      verdict: 'wrong-answer',
      hint: 'Your robot steps off the end of one row and onto the next. The grid has no wall around it, so check the column as well as the row.',
      program: {
        solution: 'bfs',
        find: 'r < 0 || r >= n || c < 0 || c >= m',
        replace: 'r * m + c < 0 || r * m + c >= n * m',
      },
    },
    {
      id: 'marks-late',
      verdict: 'time-limit',
      language: 'cpp',
      hint: 'If a cell is marked only when it leaves the queue, it joins once for every shortest route to it, and an open floor has very many. Mark it as it joins.',
      program: {
        solution: 'bfs',
        find: 'seen[next] = true;',
        replace: 'seen[cell] = true;',
      },
    },
    {
      id: 'copies-the-route',
      verdict: 'time-limit',
      language: 'cpp',
      hint: 'A route may have half a million moves, and making a new string for each copies all the others. Append the moves to one string, and reverse it once.',
      program: {
        solution: 'bfs',
        find: 'moves += way.letter;',
        replace: 'moves = moves + way.letter;',
      },
    },
  ],
} satisfies Programs;
