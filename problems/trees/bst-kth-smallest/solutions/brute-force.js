function kthSmallest(root, k) {
  const values = [];
  function collect(node) {
    if (node === null) return;
    values.push(node.val);
    collect(node.left);
    collect(node.right);
  }
  collect(root);
  values.sort((a, b) => a - b);
  return values[k - 1];
}
