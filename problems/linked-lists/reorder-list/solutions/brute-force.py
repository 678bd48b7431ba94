class Solution:
    def reorderList(self, head: Optional[ListNode]) -> None:
        node = head
        while node.next and node.next.next:
            # Fetch the tail, and put it after `node`.
            before_tail = node
            while before_tail.next.next:
                before_tail = before_tail.next
            tail = before_tail.next
            before_tail.next = None
            tail.next = node.next
            node.next = tail
            node = tail.next
