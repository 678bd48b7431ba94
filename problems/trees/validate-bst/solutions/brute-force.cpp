class Solution {
public:
    bool isValidBST(TreeNode* root) {
        if (!root) return true;
        return every(root->left, [&](int value) { return value < root->val; }) &&
               every(root->right, [&](int value) { return value > root->val; }) &&
               isValidBST(root->left) && isValidBST(root->right);
    }

private:
    static bool every(TreeNode* node, const auto& test) {
        return !node || (test(node->val) && every(node->left, test) && every(node->right, test));
    }
};
