import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'in-step', title: 'Walk both in step' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'values-without-gaps',
      verdict: 'wrong-answer',
      hint: 'You compare the values in the order of a walk, and different shapes can give the same order. Record the missing children too.',
      program: { solution: 'brute-force', find: "return '#';", replace: "return '';" },
    },
    {
      id: 'inorder-text',
      verdict: 'wrong-answer',
      hint: 'Inorder does not fix a tree’s shape, even with marks for the missing children. Use preorder, or compare the trees node by node.',
      program: {
        solution: 'brute-force',
        find: '${node.val},${write(node.left)}${write(node.right)}',
        replace: '${write(node.left)}${node.val},${write(node.right)}',
      },
    },
    {
      id: 'values-run-together',
      verdict: 'wrong-answer',
      hint: 'With nothing between the values, 1 and 23 read the same as 12 and 3. Put a separator after each.',
      program: { solution: 'brute-force', find: '${node.val},', replace: '${node.val}' },
    },
    {
      id: 'one-side-is-enough',
      verdict: 'wrong-answer',
      hint: 'You accept two trees when just one pair of subtrees agrees. Both pairs must.',
      program: { solution: 'in-step', find: ' && ', replace: ' || ' },
    },
    {
      id: 'stops-when-either-ends',
      verdict: 'wrong-answer',
      hint: 'Where one tree has a node and the other has none, they differ. Only two missing nodes agree.',
      program: { solution: 'in-step', find: 'return p === q;', replace: 'return true;' },
    },
    {
      id: 'shapes-only',
      verdict: 'wrong-answer',
      hint: 'You compare only the shapes. Nodes in the same place must hold the same value too.',
      program: { solution: 'in-step', find: 'if (p.val !== q.val) return false;', replace: '' },
    },
  ],
} satisfies Programs;
