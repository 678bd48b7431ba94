function reverseList(head) {
  let reversed = null;
  let node = head;
  while (node !== null) {
    // Keep the rest, since the only link to it is about to be overwritten.
    const rest = node.next;
    node.next = reversed;
    reversed = node;
    node = rest;
  }
  return reversed;
}
