class Solution:
    def reorderList(self, head: Optional[ListNode]) -> None:
        # `slow` stops on the last node of the front half, which gets the middle one, if any.
        slow, fast = head, head.next
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next
        back = self.reverse(slow.next)
        slow.next = None

        front = head
        while back:
            moved, back = back, back.next
            moved.next = front.next
            front.next = moved
            front = moved.next

    def reverse(self, node: Optional[ListNode]) -> Optional[ListNode]:
        new_head = None
        while node:
            rest = node.next
            node.next = new_head
            new_head, node = node, rest
        return new_head
