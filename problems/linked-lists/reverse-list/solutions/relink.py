class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        new_head = None
        node = head
        while node:
            # Keep the rest, since the only link to it is about to be overwritten.
            rest = node.next
            node.next = new_head
            new_head = node
            node = rest
        return new_head
