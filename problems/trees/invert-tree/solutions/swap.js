function invertTree(root) {
  if (root === null) return null;
  // Read both links before overwriting either.
  const left = invertTree(root.left);
  const right = invertTree(root.right);
  root.left = right;
  root.right = left;
  return root;
}
