class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        unordered_map<string, vector<string>> groups;
        for (const string& word : strs) {
            // A count is at most 100, so it fits a char, and a string of them can be hashed.
            string counts(26, '\0');
            for (char letter : word) counts[letter - 'a']++;
            groups[counts].push_back(word);
        }
        vector<vector<string>> answer;
        for (auto& [counts, words] : groups) answer.push_back(std::move(words));
        return answer;
    }
};
