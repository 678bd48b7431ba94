class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        vector<int> values;
        collect(root, values);
        ranges::sort(values);
        return values[k - 1];
    }

private:
    static void collect(TreeNode* node, vector<int>& values) {
        if (!node) return;
        values.push_back(node->val);
        collect(node->left, values);
        collect(node->right, values);
    }
};
