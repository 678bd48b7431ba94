class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        vector<vector<string>> groups;
        // The sorted letters of each group.
        vector<string> keys;
        for (const string& word : strs) {
            string letters = word;
            ranges::sort(letters);
            int at = ranges::find(keys, letters) - keys.begin();
            if (at == ssize(keys)) {
                keys.push_back(letters);
                groups.emplace_back();
            }
            groups[at].push_back(word);
        }
        return groups;
    }
};
