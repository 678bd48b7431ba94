import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'preorder', title: 'Preorder with marks' },
    { id: 'levels', title: 'Level by level' },
  ],
  mistakes: [
    {
      id: 'values-stay-text',
      verdict: 'wrong-answer',
      hint: 'The shape is right, but the values come back as strings. Turn each into a number.',
      program: { solution: 'preorder', find: 'Number(token)', replace: 'token' },
    },
    {
      id: 'zero-is-missing',
      verdict: 'wrong-answer',
      hint: 'A node whose value is 0 is taken for a missing child. Test for your mark itself, not for a falsy value.',
      program: { solution: 'preorder', find: "token === '#'", replace: '!Number(token)' },
    },
    {
      id: 'mark-is-a-value',
      verdict: 'wrong-answer',
      hint: 'You use -1 for a missing child, but a node may hold -1. Choose a mark that is no legal value.',
      program: {
        solution: 'preorder',
        find: "token === '#'",
        replace: "token === '#' || token === '-1'",
      },
    },
    {
      id: 'one-character-a-value',
      verdict: 'runtime-error',
      hint: 'Your reader runs past the end of the text. That happens if it takes one character for each node, since a value may have a sign and several digits. Put a separator between values, and split on it.',
      program: {
        solution: 'preorder',
        find: "data.split(',')",
        replace: "data.replaceAll(',', '').split('')",
      },
    },
    {
      id: 'keeps-the-tree',
      verdict: 'wrong-answer',
      hint: 'Nothing comes back. `deserialize` runs in a fresh copy of your program, so it can rely only on the text, and not on anything that `serialize` stored.',
      program: `let kept = null;
function serialize(root) {
  kept = root;
  return 'tree';
}
function deserialize(data) {
  return kept;
}`,
    },
    {
      id: 'two-orders',
      verdict: 'wrong-answer',
      hint: 'Preorder and inorder fix a tree only if its values are all different, and here they may repeat. Record the missing children.',
      program: `function serialize(root) {
  const [pre, ino] = [[], []];
  (function walk(node) {
    if (!node) return;
    pre.push(node.val);
    walk(node.left);
    ino.push(node.val);
    walk(node.right);
  })(root);
  return JSON.stringify([pre, ino]);
}
function deserialize(data) {
  function build(pre, ino) {
    if (pre.length === 0) return null;
    const at = Math.max(0, ino.indexOf(pre[0]));
    const left = build(pre.slice(1, at + 1), ino.slice(0, at));
    return new TreeNode(pre[0], left, build(pre.slice(at + 1), ino.slice(at + 1)));
  }
  return build(...JSON.parse(data));
}`,
    },
  ],
} satisfies Programs;
