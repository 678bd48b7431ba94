class Solution:
    def networkDelayTime(self, times: List[List[int]], n: int, k: int) -> int:
        earliest = [inf] * (n + 1)
        earliest[k] = 0

        # After i passes, every quickest route of up to i flights has been found.
        improved = True
        while improved:
            improved = False
            for village, to, minutes in times:
                if earliest[village] + minutes < earliest[to]:
                    earliest[to] = earliest[village] + minutes
                    improved = True
        last = max(earliest[1:])
        return -1 if last == inf else last
