class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<int> label(n);
        iota(label.begin(), label.end(), 0);
        for (const auto& edge : edges) {
            int from = label[edge[0]];
            int to = label[edge[1]];
            if (from != to) ranges::replace(label, from, to);
        }
        return unordered_set<int>(label.begin(), label.end()).size();
    }
};
