class Solution:
    def canReach(self, arr: List[int], start: int) -> bool:
        seen = set()

        def finds_zero(at):
            # A board that was seen has either failed already or is still being tried.
            if not 0 <= at < len(arr) or at in seen:
                return False
            seen.add(at)
            return arr[at] == 0 or finds_zero(at + arr[at]) or finds_zero(at - arr[at])

        return finds_zero(start)
