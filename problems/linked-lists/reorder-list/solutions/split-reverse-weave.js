function reorderList(head) {
  // `slow` stops on the last node of the front half, which gets the middle one, if any.
  let slow = head;
  let fast = head.next;
  while (fast !== null && fast.next !== null) {
    slow = slow.next;
    fast = fast.next.next;
  }
  let back = reverse(slow.next);
  slow.next = null;

  let front = head;
  while (back !== null) {
    const moved = back;
    back = back.next;
    moved.next = front.next;
    front.next = moved;
    front = moved.next;
  }
}

function reverse(node) {
  let reversed = null;
  while (node !== null) {
    const rest = node.next;
    node.next = reversed;
    reversed = node;
    node = rest;
  }
  return reversed;
}
