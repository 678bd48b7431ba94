class Solution:
    def numSquares(self, n: int) -> int:
        squares = [side * side for side in range(1, isqrt(n) + 1)]
        # fewest[owed] is the answer for that sum. It depends only on smaller sums.
        fewest = [0]
        for owed in range(1, n + 1):
            usable = squares[: isqrt(owed)]
            fewest.append(1 + min([fewest[owed - square] for square in usable]))
        return fewest[n]
