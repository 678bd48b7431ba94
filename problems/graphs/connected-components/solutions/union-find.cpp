class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<int> parent(n);
        iota(parent.begin(), parent.end(), 0);
        auto rootOf = [&](int node) {
            while (parent[node] != node) {
                // Skipping a level shortens the way for next time.
                parent[node] = parent[parent[node]];
                node = parent[node];
            }
            return node;
        };

        int count = n;
        for (const auto& edge : edges) {
            int rootA = rootOf(edge[0]);
            int rootB = rootOf(edge[1]);
            if (rootA == rootB) continue;
            parent[rootA] = rootB;
            count--;
        }
        return count;
    }
};
