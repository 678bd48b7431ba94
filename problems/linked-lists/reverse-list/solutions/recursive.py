class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        if head is None or head.next is None:
            return head
        new_head = self.reverseList(head.next)
        # The old second node is now the tail of the reversed rest.
        head.next.next = head
        head.next = None
        return new_head
