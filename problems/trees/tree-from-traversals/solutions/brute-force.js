function buildTree(preorder, inorder) {
  if (preorder.length === 0) return null;
  const leftSize = inorder.indexOf(preorder[0]);
  return new TreeNode(
    preorder[0],
    buildTree(preorder.slice(1, leftSize + 1), inorder.slice(0, leftSize)),
    buildTree(preorder.slice(leftSize + 1), inorder.slice(leftSize + 1)),
  );
}
