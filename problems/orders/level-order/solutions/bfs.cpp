class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        if (!root) return {};

        vector<vector<int>> rows;
        vector<TreeNode*> level = {root};
        while (!level.empty()) {
            vector<int> row;
            vector<TreeNode*> nextLevel;
            for (TreeNode* node : level) {
                row.push_back(node->val);
                if (node->left) nextLevel.push_back(node->left);
                if (node->right) nextLevel.push_back(node->right);
            }
            rows.push_back(std::move(row));
            level = std::move(nextLevel);
        }
        return rows;
    }
};
