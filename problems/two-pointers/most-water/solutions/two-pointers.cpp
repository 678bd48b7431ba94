class Solution {
public:
    int maxArea(vector<int>& height) {
        int left = 0;
        int right = ssize(height) - 1;
        int best = 0;
        while (left < right) {
            best = max(best, (right - left) * min(height[left], height[right]));
            // The lower wall can do no better with a nearer partner.
            if (height[left] < height[right]) left++;
            else right--;
        }
        return best;
    }
};
