class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> rows;
        visit(root, 0, rows);
        return rows;
    }

private:
    static void visit(TreeNode* node, int depth, vector<vector<int>>& rows) {
        if (!node) return;
        // The first node met at a new depth opens its row.
        if (depth == ssize(rows)) rows.emplace_back();
        rows[depth].push_back(node->val);
        visit(node->left, depth + 1, rows);
        visit(node->right, depth + 1, rows);
    }
};
