function mergeTwoLists(list1, list2) {
  const values = [];
  for (const head of [list1, list2]) {
    for (let node = head; node !== null; node = node.next) values.push(node.val);
  }
  values.sort((a, b) => a - b);
  // A list is easiest to build from its back.
  return values.reduceRight((rest, value) => new ListNode(value, rest), null);
}
