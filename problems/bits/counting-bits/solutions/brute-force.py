class Solution:
    def countBits(self, n: int) -> List[int]:
        ones = []
        for i in range(n + 1):
            count, rest = 0, i
            while rest:
                count += rest & 1
                rest >>= 1
            ones.append(count)
        return ones
