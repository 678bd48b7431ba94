class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<vector<int>> neighbors(n);
        for (const auto& edge : edges) {
            neighbors[edge[0]].push_back(edge[1]);
            neighbors[edge[1]].push_back(edge[0]);
        }

        vector<bool> seen(n);
        stack<int> pending;
        int count = 0;
        for (int start = 0; start < n; start++) {
            if (seen[start]) continue;
            // No earlier search came here, so this is a new component.
            count++;
            seen[start] = true;
            pending.push(start);
            while (!pending.empty()) {
                int node = pending.top();
                pending.pop();
                for (int next : neighbors[node]) {
                    if (seen[next]) continue;
                    seen[next] = true;
                    pending.push(next);
                }
            }
        }
        return count;
    }
};
