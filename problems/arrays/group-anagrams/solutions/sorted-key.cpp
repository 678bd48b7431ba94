class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        unordered_map<string, vector<string>> groups;
        for (const string& word : strs) {
            string key = word;
            ranges::sort(key);
            groups[key].push_back(word);
        }
        vector<vector<string>> answer;
        for (auto& [key, words] : groups) answer.push_back(std::move(words));
        return answer;
    }
};
