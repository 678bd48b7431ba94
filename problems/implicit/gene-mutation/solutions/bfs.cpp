class Solution {
public:
    int minMutation(string startGene, string endGene, vector<string>& bank) {
        unordered_set<string> seen = {startGene};
        queue<pair<string, int>> pending;
        pending.emplace(startGene, 0);
        while (!pending.empty()) {
            auto [gene, edits] = pending.front();
            pending.pop();
            if (gene == endGene) return edits;
            for (const string& next : bank) {
                if (seen.contains(next) || !oneEditApart(gene, next)) continue;
                seen.insert(next);
                pending.emplace(next, edits + 1);
            }
        }
        return -1;
    }

private:
    static bool oneEditApart(const string& a, const string& b) {
        int differences = 0;
        for (int i = 0; i < ssize(a); i++) {
            if (a[i] != b[i]) differences++;
        }
        return differences == 1;
    }
};
