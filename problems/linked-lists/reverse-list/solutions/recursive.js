function reverseList(head) {
  if (head === null || head.next === null) return head;
  const reversed = reverseList(head.next);
  // The old second node is now the tail of the reversed rest.
  head.next.next = head;
  head.next = null;
  return reversed;
}
