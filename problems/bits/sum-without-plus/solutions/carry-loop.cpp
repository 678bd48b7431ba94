class Solution {
public:
    int getSum(int a, int b) {
        // The total of a and b never changes, and it all moves into a.
        while (b != 0) {
            // Unsigned, so that the carry out of the top column is safely dropped.
            unsigned carries = static_cast<unsigned>(a & b) << 1;
            a ^= b;
            b = static_cast<int>(carries);
        }
        return a;
    }
};
