class Solution:
    def mergeKLists(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        # Each round halves the number of lists.
        while len(lists) > 1:
            if len(lists) % 2:
                lists.append(None)
            lists = [self.merge_two(a, b) for a, b in zip(lists[::2], lists[1::2])]
        return lists[0] if lists else None

    def merge_two(self, a: Optional[ListNode], b: Optional[ListNode]) -> Optional[ListNode]:
        dummy = tail = ListNode()
        while a and b:
            if a.val <= b.val:
                tail.next = a
                a = a.next
            else:
                tail.next = b
                b = b.next
            tail = tail.next
        tail.next = a or b
        return dummy.next
