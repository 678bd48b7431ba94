class Solution {
public:
    int climbStairs(int n) {
        // The ways to reach the step below and the current one, which starts as step 1.
        int below = 1;
        int current = 1;
        for (int step = 2; step <= n; step++) {
            int next = below + current;
            below = current;
            current = next;
        }
        return current;
    }
};
