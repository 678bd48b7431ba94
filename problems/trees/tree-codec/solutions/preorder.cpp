class Codec {
public:
    string serialize(TreeNode* root) {
        string data;
        write(root, data);
        return data;
    }

    TreeNode* deserialize(string data) {
        istringstream tokens(data);
        return read(tokens);
    }

private:
    static void write(TreeNode* node, string& data) {
        if (!node) {
            data += "# ";
            return;
        }
        data += to_string(node->val) + ' ';
        write(node->left, data);
        write(node->right, data);
    }

    // Uses up exactly the tokens that one call of `write` made.
    static TreeNode* read(istream& tokens) {
        string token;
        tokens >> token;
        if (token == "#") return nullptr;
        TreeNode* node = new TreeNode(stoi(token));
        node->left = read(tokens);
        node->right = read(tokens);
        return node;
    }
};
