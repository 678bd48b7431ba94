class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        int n = nums.size();
        vector<int> answer(n);
        for (int i = 0; i < n; i++) {
            int before = 1;
            for (int j = 0; j < i; j++) before *= nums[j];
            int after = 1;
            for (int j = n - 1; j > i; j--) after *= nums[j];
            answer[i] = before * after;
        }
        return answer;
    }
};
