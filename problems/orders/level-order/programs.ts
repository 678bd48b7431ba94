import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'bfs', title: 'Plain BFS' },
    { id: 'dfs', title: 'DFS with a depth' },
  ],
  mistakes: [
    {
      id: 'empty-row',
      verdict: 'wrong-answer',
      hint: 'An empty tree has no rows, so its answer is `[]`. `[[]]` has one row with nothing in it.',
      program: { solution: 'bfs', find: 'return [];', replace: 'return [[]];' },
    },
    {
      id: 'drops-zero',
      verdict: 'wrong-answer',
      hint: 'Your rows lack their zeros. 0 is falsy, so test whether the node exists, not whether its value is true.',
      program: {
        solution: 'bfs',
        find: 'row.push(node.val);',
        replace: 'if (node.val) row.push(node.val);',
      },
    },
    {
      id: 'right-to-left',
      verdict: 'wrong-answer',
      hint: 'Your rows run from right to left. The left child must be read before the right one.',
      program: { solution: 'bfs', find: 'row.push(', replace: 'row.unshift(' },
    },
    {
      id: 'one-child',
      verdict: 'wrong-answer',
      hint: 'A node can have both children. Look at the right child even when there is a left one.',
      program: { solution: 'bfs', find: 'if (node.right', replace: 'else if (node.right' },
    },
    {
      id: 'moving-row-size',
      verdict: 'wrong-answer',
      hint: 'Your rows break in the wrong places. The length of the queue changes while a row is read, so save it before the row begins.',
      program: `function levelOrder(root) {
  const rows = [];
  const queue = root ? [root] : [];
  while (queue.length > 0) {
    const row = [];
    for (let i = 0; i < queue.length; i++) {
      const node = queue.shift();
      row.push(node.val);
      if (node.left) queue.push(node.left);
      if (node.right) queue.push(node.right);
    }
    rows.push(row);
  }
  return rows;
}`,
    },
  ],
} satisfies Programs;
