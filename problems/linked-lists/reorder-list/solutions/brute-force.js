function reorderList(head) {
  let node = head;
  while (node.next !== null && node.next.next !== null) {
    // Fetch the tail, and put it after `node`.
    let beforeTail = node;
    while (beforeTail.next.next !== null) beforeTail = beforeTail.next;
    const tail = beforeTail.next;
    beforeTail.next = null;
    tail.next = node.next;
    node.next = tail;
    node = tail.next;
  }
}
