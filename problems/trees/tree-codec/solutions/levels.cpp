class Codec {
public:
    string serialize(TreeNode* root) {
        string data;
        queue<TreeNode*> slots;
        slots.push(root);
        while (!slots.empty()) {
            TreeNode* node = slots.front();
            slots.pop();
            if (!node) {
                data += "# ";
                continue;
            }
            data += to_string(node->val) + ' ';
            slots.push(node->left);
            slots.push(node->right);
        }
        return data;
    }

    TreeNode* deserialize(string data) {
        vector<TreeNode*> slots;
        istringstream tokens(data);
        for (string token; tokens >> token;) {
            slots.push_back(token == "#" ? nullptr : new TreeNode(stoi(token)));
        }
        int next = 1;
        for (TreeNode* node : slots) {
            if (!node) continue;
            node->left = slots[next++];
            node->right = slots[next++];
        }
        return slots[0];
    }
};
