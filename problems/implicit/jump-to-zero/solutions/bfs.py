class Solution:
    def canReach(self, arr: List[int], start: int) -> bool:
        seen = {start}
        queue = deque([start])
        while queue:
            at = queue.popleft()
            if arr[at] == 0:
                return True
            for to in at - arr[at], at + arr[at]:
                # A negative index would not fail: it would count from the other end.
                if 0 <= to < len(arr) and to not in seen:
                    seen.add(to)
                    queue.append(to)
        return False
