function mergeKLists(lists) {
  const dummy = new ListNode();
  let tail = dummy;
  while (true) {
    let best = -1;
    for (let i = 0; i < lists.length; i++) {
      if (lists[i] !== null && (best < 0 || lists[i].val < lists[best].val)) best = i;
    }
    if (best < 0) return dummy.next;
    tail.next = lists[best];
    tail = tail.next;
    lists[best] = tail.next;
  }
}
