class Solution {
public:
    int hammingWeight(uint32_t n) {
        int count = 0;
        while (n != 0) {
            // Subtracting 1 flips the lowest 1 and the 0s below it, so this clears just that 1.
            n &= n - 1;
            count++;
        }
        return count;
    }
};
