class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        int n = s.size();
        unordered_set<string> words(wordDict.begin(), wordDict.end());
        // canCut[end] says whether the first `end` letters can be cut into words.
        vector<bool> canCut(n + 1);
        canCut[0] = true;
        for (int end = 1; end <= n; end++) {
            for (int start = 0; start < end; start++) {
                if (canCut[start] && words.contains(s.substr(start, end - start))) {
                    canCut[end] = true;
                    break;
                }
            }
        }
        return canCut[n];
    }
};
