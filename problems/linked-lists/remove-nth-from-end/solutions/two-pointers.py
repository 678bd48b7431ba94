class Solution:
    def removeNthFromEnd(self, head: Optional[ListNode], n: int) -> Optional[ListNode]:
        # With a dummy in front, even the head has a node before it.
        dummy = lead = before = ListNode(next=head)
        for _ in range(n):
            lead = lead.next
        while lead.next:
            lead, before = lead.next, before.next
        before.next = before.next.next
        return dummy.next
