class Solution {
public:
    bool isSubtree(TreeNode* root, TreeNode* subRoot) {
        string whole, part;
        write(root, whole);
        write(subRoot, part);
        return whole.contains(part);
    }

private:
    static void write(TreeNode* node, string& text) {
        if (!node) {
            text += '#';
            return;
        }
        // The comma keeps 2 from being found inside 12.
        text += ',' + to_string(node->val);
        write(node->left, text);
        write(node->right, text);
    }
};
