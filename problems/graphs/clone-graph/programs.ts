import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'hash-map', title: 'DFS with a map of copies' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'returns-the-original',
      verdict: 'wrong-answer',
      hint: 'You return the node that you were given. Return its copy.',
      program: { solution: 'hash-map', find: 'return copyOf(node);', replace: 'return node;' },
    },
    {
      id: 'shallow-copy',
      verdict: 'wrong-answer',
      hint: 'Your new node links to the original neighbours. It must link to their copies.',
      program: { solution: 'hash-map', find: 'push(copyOf(neighbor))', replace: 'push(neighbor)' },
    },
    {
      id: 'skips-seen-neighbours',
      verdict: 'wrong-answer',
      hint: 'You leave out the link to a neighbour that has been copied already. It needs no second copy, but it still needs the link.',
      program: {
        solution: 'hash-map',
        find: 'copy.neighbors.push(',
        replace: 'if (!copies.has(neighbor)) copy.neighbors.push(',
      },
    },
    {
      id: 'copies-a-node-again',
      verdict: 'wrong-answer',
      hint: 'You make a second copy of a node when you meet it again. Keep each node’s copy, and link to that one.',
      program: {
        solution: 'hash-map',
        find: 'return copies.get(original);',
        replace: 'return new Node(original.val);',
      },
    },
    {
      id: 'links-both-ends-twice',
      verdict: 'wrong-answer',
      hint: 'Each neighbour appears twice in your lists. The search meets every edge from both ends, so add only one direction each time.',
      program: {
        solution: 'hash-map',
        find: 'copy.neighbors.push(copyOf(neighbor));',
        replace:
          '{\n      const other = copyOf(neighbor);\n      copy.neighbors.push(other);\n      other.neighbors.push(copy);\n    }',
      },
    },
    {
      id: 'forgets-the-empty-graph',
      verdict: 'runtime-error',
      hint: 'The graph may have no nodes, and then you are given `null` or `None`. Return that before you read any field.',
      program: { solution: 'hash-map', find: 'if (node === null) return null;', replace: '' },
    },
  ],
} satisfies Programs;
