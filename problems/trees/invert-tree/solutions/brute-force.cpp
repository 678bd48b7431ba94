class Solution {
public:
    TreeNode* invertTree(TreeNode* root) {
        if (!root) return nullptr;
        return new TreeNode(root->val, invertTree(root->right), invertTree(root->left));
    }
};
