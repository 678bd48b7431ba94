class Solution {
public:
    int maxPathSum(TreeNode* root) {
        if (!root) return INT_MIN;
        int through = root->val + gain(root->left) + gain(root->right);
        return max({through, maxPathSum(root->left), maxPathSum(root->right)});
    }

private:
    // The most that a path can gain by going down into `node`, or 0 if it had better not.
    static int gain(TreeNode* node) {
        if (!node) return 0;
        return max(0, node->val + max(gain(node->left), gain(node->right)));
    }
};
