class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        int low = min(p->val, q->val);
        int high = max(p->val, q->val);
        TreeNode* node = root;
        while (true) {
            if (high < node->val) node = node->left;
            else if (low > node->val) node = node->right;
            else return node; // They part here, or this is one of them.
        }
    }
};
