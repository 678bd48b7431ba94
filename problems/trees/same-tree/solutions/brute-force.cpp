class Solution {
public:
    bool isSameTree(TreeNode* p, TreeNode* q) {
        return write(p) == write(q);
    }

private:
    // Preorder, with a mark for each missing child.
    static string write(TreeNode* node) {
        if (!node) return "#";
        return to_string(node->val) + ',' + write(node->left) + write(node->right);
    }
};
