class Solution {
public:
    int maxDepth(TreeNode* root) {
        int depth = 0;
        vector<TreeNode*> level;
        if (root) level.push_back(root);
        while (!level.empty()) {
            depth++;
            vector<TreeNode*> nextLevel;
            for (TreeNode* node : level) {
                if (node->left) nextLevel.push_back(node->left);
                if (node->right) nextLevel.push_back(node->right);
            }
            level = std::move(nextLevel);
        }
        return depth;
    }
};
