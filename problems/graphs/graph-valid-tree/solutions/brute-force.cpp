class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        vector<vector<int>> neighbors(n);
        auto reachedFrom = [&](int start) {
            vector<bool> seen(n);
            seen[start] = true;
            vector<int> reached = {start};
            // The loop also meets the nodes that are added while it runs.
            for (int i = 0; i < ssize(reached); i++) {
                for (int next : neighbors[reached[i]]) {
                    if (seen[next]) continue;
                    seen[next] = true;
                    reached.push_back(next);
                }
            }
            return reached;
        };

        for (const auto& edge : edges) {
            int a = edge[0], b = edge[1];
            if (ranges::contains(reachedFrom(b), a)) return false;
            neighbors[a].push_back(b);
            neighbors[b].push_back(a);
        }
        return ssize(reachedFrom(0)) == n;
    }
};
