class Solution:
    def combinationSum(self, candidates: List[int], target: int) -> List[List[int]]:
        found = []
        path = []

        def explore(start: int, left: int) -> None:
            if left == 0:
                found.append(path[:])
                return
            # Never going back to an earlier candidate gives each combination just one order.
            for i in range(start, len(candidates)):
                if candidates[i] > left:
                    continue
                path.append(candidates[i])
                explore(i, left - candidates[i])
                path.pop()

        explore(0, target)
        return found
