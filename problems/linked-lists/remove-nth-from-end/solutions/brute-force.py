class Solution:
    def removeNthFromEnd(self, head: Optional[ListNode], n: int) -> Optional[ListNode]:
        length, node = 0, head
        while node:
            length, node = length + 1, node.next
        dummy = before = ListNode(next=head)
        for _ in range(length - n):
            before = before.next
        before.next = before.next.next
        return dummy.next
