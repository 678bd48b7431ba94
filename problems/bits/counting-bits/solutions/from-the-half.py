class Solution:
    def countBits(self, n: int) -> List[int]:
        ones = [0]
        for i in range(1, n + 1):
            # The bits of i are those of i >> 1, and one more at the end.
            ones.append(ones[i >> 1] + (i & 1))
        return ones
