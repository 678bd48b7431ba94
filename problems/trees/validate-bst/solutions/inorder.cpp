class Solution {
public:
    bool isValidBST(TreeNode* root) {
        // A node may hold any int, so this needs a wider type to start below them all.
        long long previous = LLONG_MIN;
        return rises(root, previous);
    }

private:
    static bool rises(TreeNode* node, long long& previous) {
        if (!node) return true;
        if (!rises(node->left, previous) || node->val <= previous) return false;
        previous = node->val;
        return rises(node->right, previous);
    }
};
