import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'index-map', title: 'Ranges and a map' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'takes-it-for-a-search-tree',
      verdict: 'wrong-answer',
      hint: 'You place each value by its size, but this need not be a search tree. Its place in `inorder` says which side it is on.',
      program: `function buildTree(preorder) {
  function insert(node, value) {
    if (node === null) return new TreeNode(value);
    const side = value < node.val ? 'left' : 'right';
    node[side] = insert(node[side], value);
    return node;
  }
  return preorder.reduce(insert, null);
}`,
    },
    {
      id: 'splits-in-the-middle',
      verdict: 'wrong-answer',
      hint: 'You give each side half of the nodes, but the tree need not be balanced. Split where the root stands in `inorder`.',
      program: {
        solution: 'index-map',
        find: 'placeOf.get(node.val)',
        replace: '(first + last) >> 1',
      },
    },
    {
      id: 'one-node-is-no-range',
      verdict: 'wrong-answer',
      hint: 'The leaves are missing. A range whose first and last index are equal still holds one node.',
      program: {
        solution: 'index-map',
        find: 'if (first > last) return null;',
        replace: 'if (first === last) next++;\n    if (first >= last) return null;',
      },
    },
    {
      id: 'zero-is-no-value',
      verdict: 'wrong-answer',
      hint: 'A node whose value is 0 goes missing, with all below it. Test whether the list is empty, not whether its first value is falsy.',
      program: { solution: 'brute-force', find: 'preorder.length === 0', replace: '!preorder[0]' },
    },
    {
      id: 'right-side-first',
      verdict: 'runtime-error',
      hint: 'Preorder lists the whole left subtree before the right one. If you take its values one after another, build the left side first.',
      program: {
        solution: 'index-map',
        find: 'node.left = build(first, middle - 1);\n    node.right = build(middle + 1, last);',
        replace: 'node.right = build(middle + 1, last);\n    node.left = build(first, middle - 1);',
      },
    },
  ],
} satisfies Programs;
