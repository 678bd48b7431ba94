class Solution:
    def getSum(self, a: int, b: int) -> int:
        total = carry = 0
        for i in range(32):
            x, y = (a >> i) & 1, (b >> i) & 1
            total |= (x ^ y ^ carry) << i
            carry = (x & y) | (x & carry) | (y & carry)
        # If bit 31 is set, the sum is negative: set every bit above it too.
        return total | ~0xFFFFFFFF if total >> 31 else total
