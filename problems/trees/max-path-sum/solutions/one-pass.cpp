class Solution {
public:
    int maxPathSum(TreeNode* root) {
        int best = INT_MIN;
        down(root, best);
        return best;
    }

private:
    // The greatest sum on a path that starts at `node` and only goes down.
    static int down(TreeNode* node, int& best) {
        if (!node) return 0;
        // A side that would lower the sum is left out.
        int left = max(0, down(node->left, best));
        int right = max(0, down(node->right, best));
        best = max(best, node->val + left + right);
        // A path that goes on to the parent can keep only one side.
        return node->val + max(left, right);
    }
};
