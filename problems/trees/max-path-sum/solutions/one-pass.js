function maxPathSum(root) {
  let best = -Infinity;
  // The greatest sum on a path that starts at `node` and only goes down.
  function down(node) {
    if (node === null) return 0;
    // A side that would lower the sum is left out.
    const left = Math.max(0, down(node.left));
    const right = Math.max(0, down(node.right));
    best = Math.max(best, node.val + left + right);
    // A path that goes on to the parent can keep only one side.
    return node.val + Math.max(left, right);
  }
  down(root);
  return best;
}
