class Solution:
    def minimumOperations(self, nums: List[int], start: int, goal: int) -> int:
        seen = {start}
        queue = deque([(start, 0)])
        while queue:
            value, operations = queue.popleft()
            for num in nums:
                for result in value + num, value - num, value ^ num:
                    # The goal may lie outside the range, so look for it first.
                    if result == goal:
                        return operations + 1
                    if 0 <= result <= 1000 and result not in seen:
                        seen.add(result)
                        queue.append((result, operations + 1))
        return -1
