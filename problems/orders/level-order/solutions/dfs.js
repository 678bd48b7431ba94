function levelOrder(root) {
  const rows = [];

  function visit(node, depth) {
    if (node === null) return;
    // The first node met at a new depth opens its row.
    if (depth === rows.length) rows.push([]);
    rows[depth].push(node.val);
    visit(node.left, depth + 1);
    visit(node.right, depth + 1);
  }

  visit(root, 0);
  return rows;
}
