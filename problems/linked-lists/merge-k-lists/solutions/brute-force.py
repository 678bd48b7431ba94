class Solution:
    def mergeKLists(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        dummy = tail = ListNode()
        while True:
            best = None
            for i, head in enumerate(lists):
                if head and (best is None or head.val < lists[best].val):
                    best = i
            if best is None:
                return dummy.next
            tail.next = lists[best]
            tail = tail.next
            lists[best] = tail.next
