class Solution:
    def getSum(self, a: int, b: int) -> int:
        # Python's integers have no top bit for a carry to fall off, so keep to 32 bits.
        mask = 0xFFFFFFFF
        a, b = a & mask, b & mask
        # The total of a and b never changes, and it all moves into a.
        while b != 0:
            carries = ((a & b) << 1) & mask
            a ^= b
            b = carries
        # If bit 31 is set, the sum is negative: set every bit above it too.
        return a | ~mask if a >> 31 else a
