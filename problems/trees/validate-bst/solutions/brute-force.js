function isValidBST(root) {
  if (root === null) return true;
  return (
    every(root.left, (value) => value < root.val) &&
    every(root.right, (value) => value > root.val) &&
    isValidBST(root.left) &&
    isValidBST(root.right)
  );
}

function every(node, test) {
  return node === null || (test(node.val) && every(node.left, test) && every(node.right, test));
}
