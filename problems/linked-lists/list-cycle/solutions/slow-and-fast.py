class Solution:
    def hasCycle(self, head: Optional[ListNode]) -> bool:
        slow = fast = head
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next
            # In a cycle, `fast` gains one node a turn, so it cannot jump over `slow`.
            if slow is fast:
                return True
        return False
