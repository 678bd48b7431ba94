function levelOrder(root) {
  if (root === null) return [];

  const rows = [];
  let level = [root];
  while (level.length > 0) {
    const row = [];
    const nextLevel = [];
    for (const node of level) {
      row.push(node.val);
      if (node.left !== null) nextLevel.push(node.left);
      if (node.right !== null) nextLevel.push(node.right);
    }
    rows.push(row);
    level = nextLevel;
  }
  return rows;
}
