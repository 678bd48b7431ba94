class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        // Nodes that wait for their left subtrees to be counted.
        stack<TreeNode*> waiting;
        TreeNode* node = root;
        while (true) {
            for (; node; node = node->left) waiting.push(node);
            TreeNode* least = waiting.top();
            waiting.pop();
            k--;
            if (k == 0) return least->val;
            node = least->right;
        }
    }
};
