function reverseList(head) {
  const dummy = new ListNode();
  let tail = dummy;
  // `taken` is the node that was copied last. Walk to the one before it, again and again.
  let taken = null;
  while (taken !== head) {
    let node = head;
    while (node.next !== taken) node = node.next;
    tail.next = new ListNode(node.val);
    tail = tail.next;
    taken = node;
  }
  return dummy.next;
}
