class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        int n = inorder.size();
        unordered_map<int, int> placeOf;
        for (int i = 0; i < n; i++) placeOf[inorder[i]] = i;

        int next = 0;
        // Builds the subtree whose values are inorder[first..last].
        auto build = [&](this auto&& build, int first, int last) -> TreeNode* {
            if (first > last) return nullptr;
            // Nodes are made in preorder, so the next unused value is this subtree's root.
            TreeNode* node = new TreeNode(preorder[next++]);
            int middle = placeOf[node->val];
            node->left = build(first, middle - 1);
            node->right = build(middle + 1, last);
            return node;
        };
        return build(0, n - 1);
    }
};
