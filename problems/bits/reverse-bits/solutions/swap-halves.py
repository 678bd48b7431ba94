class Solution:
    def reverseBits(self, n: int) -> int:
        # Each mask picks the lower half of every block: of 32 bits, then 16, 8, 4 and 2.
        n = ((n >> 16) & 0x0000FFFF) | ((n & 0x0000FFFF) << 16)
        n = ((n >> 8) & 0x00FF00FF) | ((n & 0x00FF00FF) << 8)
        n = ((n >> 4) & 0x0F0F0F0F) | ((n & 0x0F0F0F0F) << 4)
        n = ((n >> 2) & 0x33333333) | ((n & 0x33333333) << 2)
        n = ((n >> 1) & 0x55555555) | ((n & 0x55555555) << 1)
        return n
