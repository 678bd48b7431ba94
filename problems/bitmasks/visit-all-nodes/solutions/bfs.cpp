class Solution {
public:
    int shortestPathLength(vector<vector<int>>& graph) {
        int n = graph.size();
        int everyNode = (1 << n) - 1;

        // A state is where we stand and which nodes we have been to. Any node may be the start.
        vector<pair<int, int>> level;
        vector seen(n, vector<bool>(1 << n));
        for (int node = 0; node < n; node++) {
            level.emplace_back(node, 1 << node);
            seen[node][1 << node] = true;
        }

        for (int steps = 0; !level.empty(); steps++) {
            vector<pair<int, int>> nextLevel;
            for (auto [node, mask] : level) {
                if (mask == everyNode) return steps;
                for (int next : graph[node]) {
                    int nextMask = mask | (1 << next);
                    if (seen[next][nextMask]) continue;
                    seen[next][nextMask] = true;
                    nextLevel.emplace_back(next, nextMask);
                }
            }
            level = std::move(nextLevel);
        }
        return -1;
    }
};
