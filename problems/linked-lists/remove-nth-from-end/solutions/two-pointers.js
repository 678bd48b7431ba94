function removeNthFromEnd(head, n) {
  // With a dummy in front, even the head has a node before it.
  const dummy = new ListNode();
  dummy.next = head;
  let lead = dummy;
  let before = dummy;
  for (let i = 0; i < n; i++) lead = lead.next;
  while (lead.next !== null) {
    lead = lead.next;
    before = before.next;
  }
  before.next = before.next.next;
  return dummy.next;
}
