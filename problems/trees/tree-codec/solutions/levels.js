function serialize(root) {
  // The array is its own queue: the loop reaches what is pushed during it.
  const slots = [root];
  for (const node of slots) {
    if (node !== null) slots.push(node.left, node.right);
  }
  return slots.map((node) => (node === null ? '#' : node.val)).join(',');
}

function deserialize(data) {
  const slots = data
    .split(',')
    .map((token) => (token === '#' ? null : new TreeNode(Number(token))));
  let next = 1;
  for (const node of slots) {
    if (node === null) continue;
    node.left = slots[next++];
    node.right = slots[next++];
  }
  return slots[0];
}
