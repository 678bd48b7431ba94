function isSameTree(p, q) {
  return write(p) === write(q);
}

// Preorder, with a mark for each missing child.
function write(node) {
  if (node === null) return '#';
  return `${node.val},${write(node.left)}${write(node.right)}`;
}
