import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'compare-everywhere', title: 'Compare at every node' },
    { id: 'as-text', title: 'Search as text' },
  ],
  mistakes: [
    {
      id: 'stops-above-the-leaves',
      verdict: 'wrong-answer',
      hint: 'You accept a match that has further nodes below it. Where `subRoot` ends, the subtree must end too.',
      program: {
        solution: 'compare-everywhere',
        find: 'return a === b;',
        replace: 'return b === null;',
      },
    },
    {
      id: 'first-candidate-only',
      verdict: 'wrong-answer',
      hint: 'When a node has the right value but is no match, you do not look below it. Values repeat, so the match may start lower down.',
      program: {
        solution: 'compare-everywhere',
        find: 'if (isSame(root, subRoot)) return true;',
        replace: 'if (root.val === subRoot.val) return isSame(root, subRoot);',
      },
    },
    {
      id: 'match-with-gaps',
      verdict: 'wrong-answer',
      hint: 'Your match can skip nodes part of the way down. Searching for a start and comparing from it are different jobs, and need separate functions.',
      program: {
        solution: 'compare-everywhere',
        find: 'if (root === null) return false;\n  if (isSame(root, subRoot)) return true;',
        replace:
          'if (!root || !subRoot) return root === subRoot;\n  if (root.val === subRoot.val && isSubtree(root.left, subRoot.left) && isSubtree(root.right, subRoot.right)) return true;',
      },
    },
    {
      id: 'never-the-whole-tree',
      verdict: 'wrong-answer',
      hint: 'The whole of `root` is one of its subtrees. Compare at the root too.',
      program: {
        solution: 'compare-everywhere',
        find: 'if (isSame(root, subRoot))',
        replace: 'if (isSame(root.left, subRoot) || isSame(root.right, subRoot))',
      },
    },
    {
      id: 'matches-inside-a-number',
      verdict: 'wrong-answer',
      hint: 'Your text search can start in the middle of a number, so 2 is found in 12 or in -2. Put a separator before every value.',
      program: { solution: 'as-text', find: '`,${node.val}`', replace: '`${node.val},`' },
    },
    {
      id: 'text-without-gaps',
      verdict: 'wrong-answer',
      hint: 'Values alone do not show a tree’s shape, or where it ends. Write a mark for each missing child.',
      program: { solution: 'as-text', find: "parts.push('#');", replace: '' },
    },
  ],
} satisfies Programs;
