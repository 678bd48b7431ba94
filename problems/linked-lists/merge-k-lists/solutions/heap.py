class Solution:
    def mergeKLists(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        # The list's index settles ties, since nodes cannot be compared.
        heads = [(head.val, i, head) for i, head in enumerate(lists) if head]
        heapq.heapify(heads)
        dummy = tail = ListNode()
        while heads:
            _, i, node = heapq.heappop(heads)
            tail.next = node
            tail = node
            if node.next:
                heapq.heappush(heads, (node.next.val, i, node.next))
        return dummy.next
