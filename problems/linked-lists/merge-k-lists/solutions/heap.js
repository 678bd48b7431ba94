function mergeKLists(lists) {
  // The judge provides this class.
  const heads = new MinPriorityQueue((node) => node.val);
  for (const head of lists) {
    if (head !== null) heads.enqueue(head);
  }
  const dummy = new ListNode();
  let tail = dummy;
  while (!heads.isEmpty()) {
    tail.next = heads.dequeue();
    tail = tail.next;
    if (tail.next !== null) heads.enqueue(tail.next);
  }
  return dummy.next;
}
