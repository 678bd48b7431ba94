class Solution {
public:
    int minimumOperations(vector<int>& nums, int start, int goal) {
        array<bool, 1001> seen{};
        seen[start] = true;
        queue<pair<int, int>> pending;
        pending.emplace(start, 0);

        while (!pending.empty()) {
            auto [value, operations] = pending.front();
            pending.pop();
            for (int num : nums) {
                for (int result : {value + num, value - num, value ^ num}) {
                    // The goal may lie outside the range, so look for it first.
                    if (result == goal) return operations + 1;
                    if (result < 0 || result > 1000 || seen[result]) continue;
                    seen[result] = true;
                    pending.emplace(result, operations + 1);
                }
            }
        }
        return -1;
    }
};
