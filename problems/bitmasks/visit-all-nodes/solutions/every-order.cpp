class Solution {
public:
    int shortestPathLength(vector<vector<int>>& graph) {
        int n = graph.size();
        vector dist(n, vector(n, n));
        for (int a = 0; a < n; a++)
            for (int b : graph[a]) dist[a][b] = 1;
        for (int via = 0; via < n; via++)
            for (int a = 0; a < n; a++)
                for (int b = 0; b < n; b++) dist[a][b] = min(dist[a][b], dist[a][via] + dist[via][b]);

        // Twelve nodes can be put in order in 479 million ways.
        vector<int> order(n);
        iota(order.begin(), order.end(), 0);
        int best = INT_MAX;
        do {
            int length = 0;
            for (int i = 1; i < n; i++) length += dist[order[i - 1]][order[i]];
            best = min(best, length);
        } while (next_permutation(order.begin(), order.end()));
        return best;
    }
};
