class Solution:
    def combinationSum(self, candidates: List[int], target: int) -> List[List[int]]:
        found = set()

        def explore(path: List[int], left: int) -> None:
            if left == 0:
                found.add(tuple(sorted(path)))
            elif left > 0:
                for candidate in candidates:
                    explore(path + [candidate], left - candidate)

        explore([], target)
        return [list(combination) for combination in found]
