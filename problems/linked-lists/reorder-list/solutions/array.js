function reorderList(head) {
  const nodes = [];
  for (let node = head; node !== null; node = node.next) nodes.push(node);
  let left = 0;
  let right = nodes.length - 1;
  while (left < right) {
    nodes[left++].next = nodes[right];
    if (left === right) break;
    nodes[right--].next = nodes[left];
  }
  // The two meet at the new tail.
  nodes[left].next = null;
}
