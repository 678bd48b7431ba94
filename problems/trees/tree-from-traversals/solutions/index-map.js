function buildTree(preorder, inorder) {
  const placeOf = new Map(inorder.map((value, i) => [value, i]));
  let next = 0;
  // Builds the subtree whose values are inorder[first..last].
  function build(first, last) {
    if (first > last) return null;
    // Nodes are made in preorder, so the next unused value is this subtree's root.
    const node = new TreeNode(preorder[next++]);
    const middle = placeOf.get(node.val);
    node.left = build(first, middle - 1);
    node.right = build(middle + 1, last);
    return node;
  }
  return build(0, inorder.length - 1);
}
