function kthSmallest(root, k) {
  // Nodes that wait for their left subtrees to be counted.
  const waiting = [];
  let node = root;
  while (true) {
    for (; node !== null; node = node.left) waiting.push(node);
    const least = waiting.pop();
    k--;
    if (k === 0) return least.val;
    node = least.right;
  }
}
