import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'inorder', title: 'Inorder, stopping early' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'counts-in-preorder',
      verdict: 'wrong-answer',
      hint: 'You count a node before its left subtree, whose values are all smaller. Count it between its two subtrees.',
      program: { solution: 'brute-force', find: 'values.sort((a, b) => a - b);', replace: '' },
    },
    {
      id: 'sorts-as-text',
      verdict: 'wrong-answer',
      hint: 'Your values are ordered as text, where 14 comes before 2. Compare them as numbers: in JavaScript, `sort((a, b) => a - b)`.',
      program: { solution: 'brute-force', find: 'sort((a, b) => a - b)', replace: 'sort()' },
    },
    {
      id: 'counts-from-zero',
      verdict: 'wrong-answer',
      hint: 'You return the value after the right one. `k = 1` means the least, which is at index 0.',
      program: { solution: 'brute-force', find: 'values[k - 1]', replace: 'values[k]' },
    },
    {
      id: 'kth-largest',
      verdict: 'wrong-answer',
      hint: 'You count down from the greatest value. Count up from the least, so visit the left subtree first.',
      program: { solution: 'brute-force', find: 'a - b', replace: 'b - a' },
    },
    {
      id: 'count-is-not-shared',
      verdict: 'wrong-answer',
      hint: 'Each call has its own copy of the count, so the nodes of a left subtree are forgotten when it returns. Keep one counter outside the recursion.',
      program: `function kthSmallest(root, k) {
  if (root === null) return -1;
  const found = kthSmallest(root.left, k);
  if (found !== -1) return found;
  return --k === 0 ? root.val : kthSmallest(root.right, k);
}`,
    },
    {
      id: 'zero-is-not-found',
      verdict: 'wrong-answer',
      hint: 'When the answer is 0, you take it for "not found yet", because 0 counts as false. Test for that explicitly.',
      program: `function kthSmallest(root, k) {
  const find = (node) => node && (find(node.left) || (--k === 0 ? node.val : find(node.right)));
  return find(root);
}`,
    },
  ],
} satisfies Programs;
