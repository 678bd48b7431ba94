class Solution {
public:
    Node* cloneGraph(Node* node) {
        if (!node) return nullptr;
        vector<Node*> originals = {node};
        for (int i = 0; i < ssize(originals); i++) {
            for (Node* neighbor : originals[i]->neighbors) {
                if (!ranges::contains(originals, neighbor)) originals.push_back(neighbor);
            }
        }

        vector<Node*> copies;
        for (Node* original : originals) copies.push_back(new Node(original->val));
        for (int i = 0; i < ssize(originals); i++) {
            for (Node* other : originals[i]->neighbors) {
                int place = ranges::find(originals, other) - originals.begin();
                copies[i]->neighbors.push_back(copies[place]);
            }
        }
        return copies[0];
    }
};
