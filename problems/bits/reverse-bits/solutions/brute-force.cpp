class Solution {
public:
    uint32_t reverseBits(uint32_t n) {
        string bits = bitset<32>(n).to_string();
        ranges::reverse(bits);
        return bitset<32>(bits).to_ulong();
    }
};
