class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        dummy = tail = ListNode()
        # `taken` is the node that was copied last. Walk to the one before it, again and again.
        taken = None
        while taken is not head:
            node = head
            while node.next is not taken:
                node = node.next
            tail.next = ListNode(node.val)
            tail = tail.next
            taken = node
        return dummy.next
