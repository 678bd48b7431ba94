function isValidBST(root) {
  let previous = -Infinity;
  function rises(node) {
    if (node === null) return true;
    if (!rises(node.left) || node.val <= previous) return false;
    previous = node.val;
    return rises(node.right);
  }
  return rises(root);
}
