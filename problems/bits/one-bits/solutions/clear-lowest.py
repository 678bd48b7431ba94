class Solution:
    def hammingWeight(self, n: int) -> int:
        count = 0
        while n:
            # Subtracting 1 flips the lowest 1 and the 0s below it, so this clears just that 1.
            n &= n - 1
            count += 1
        return count
