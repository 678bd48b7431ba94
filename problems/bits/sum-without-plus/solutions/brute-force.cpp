class Solution {
public:
    int getSum(int a, int b) {
        unsigned sum = 0;
        unsigned carry = 0;
        // After 32 shifts the 1 falls off the top.
        for (unsigned column = 1; column != 0; column <<= 1) {
            unsigned x = a & column;
            unsigned y = b & column;
            sum |= x ^ y ^ carry;
            carry = ((x & y) | (x & carry) | (y & carry)) << 1;
        }
        return static_cast<int>(sum);
    }
};
