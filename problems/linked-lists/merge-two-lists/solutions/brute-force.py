class Solution:
    def mergeTwoLists(self, list1: Optional[ListNode], list2: Optional[ListNode]) -> Optional[ListNode]:
        values = []
        for node in (list1, list2):
            while node:
                values.append(node.val)
                node = node.next
        # A list is easiest to build from its back.
        head = None
        for value in sorted(values, reverse=True):
            head = ListNode(value, head)
        return head
