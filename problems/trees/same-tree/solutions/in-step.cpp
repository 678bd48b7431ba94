class Solution {
public:
    bool isSameTree(TreeNode* p, TreeNode* q) {
        // If one is missing, the other must be too.
        if (!p || !q) return p == q;
        if (p->val != q->val) return false;
        return isSameTree(p->left, q->left) && isSameTree(p->right, q->right);
    }
};
