class Solution {
public:
    Node* cloneGraph(Node* node) {
        return node ? copyOf(node) : nullptr;
    }

private:
    unordered_map<Node*, Node*> copies;

    Node* copyOf(Node* original) {
        if (copies.contains(original)) return copies[original];
        Node* copy = new Node(original->val);
        // The neighbours lead back here, so the copy must be on record before they are visited.
        copies[original] = copy;
        for (Node* neighbor : original->neighbors) copy->neighbors.push_back(copyOf(neighbor));
        return copy;
    }
};
