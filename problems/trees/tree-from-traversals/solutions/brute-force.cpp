class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        if (preorder.empty()) return nullptr;
        auto middle = ranges::find(inorder, preorder[0]);
        int leftSize = middle - inorder.begin();
        auto cut = preorder.begin() + 1 + leftSize;

        vector<int> leftPreorder(preorder.begin() + 1, cut);
        vector<int> leftInorder(inorder.begin(), middle);
        vector<int> rightPreorder(cut, preorder.end());
        vector<int> rightInorder(middle + 1, inorder.end());
        return new TreeNode(preorder[0], buildTree(leftPreorder, leftInorder),
                            buildTree(rightPreorder, rightInorder));
    }
};
