class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        // Connecting n nodes takes all of n - 1 edges, which leaves none to close a cycle.
        if (ssize(edges) != n - 1) return false;

        vector<vector<int>> neighbors(n);
        for (const auto& edge : edges) {
            neighbors[edge[0]].push_back(edge[1]);
            neighbors[edge[1]].push_back(edge[0]);
        }

        vector<bool> seen(n);
        seen[0] = true;
        stack<int> pending;
        pending.push(0);
        while (!pending.empty()) {
            int node = pending.top();
            pending.pop();
            for (int next : neighbors[node]) {
                if (seen[next]) continue;
                seen[next] = true;
                pending.push(next);
            }
        }
        return count(seen.begin(), seen.end(), true) == n;
    }
};
