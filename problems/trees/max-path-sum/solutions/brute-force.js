function maxPathSum(root) {
  if (root === null) return -Infinity;
  const through = root.val + gain(root.left) + gain(root.right);
  return Math.max(through, maxPathSum(root.left), maxPathSum(root.right));
}

// The most that a path can gain by going down into `node`, or 0 if it had better not.
function gain(node) {
  if (node === null) return 0;
  return Math.max(0, node.val + Math.max(gain(node.left), gain(node.right)));
}
