function hasCycle(head) {
  let slow = head;
  let fast = head;
  while (fast !== null && fast.next !== null) {
    slow = slow.next;
    fast = fast.next.next;
    // In a cycle, `fast` gains one node a turn, so it cannot jump over `slow`.
    if (slow === fast) return true;
  }
  return false;
}
