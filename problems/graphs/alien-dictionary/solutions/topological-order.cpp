class Solution {
public:
    string alienOrder(vector<string>& words) {
        unordered_map<char, vector<char>> later;
        unordered_map<char, int> waiting;
        for (const string& word : words) {
            for (char letter : word) waiting[letter] = 0;
        }

        for (int i = 1; i < ssize(words); i++) {
            const string& first = words[i - 1];
            const string& second = words[i];
            if (second.starts_with(first)) continue;
            if (first.starts_with(second)) return "";
            // Only the first difference says anything.
            int at = 0;
            while (first[at] == second[at]) at++;
            later[first[at]].push_back(second[at]);
            waiting[second[at]]++;
        }

        string order;
        for (auto [letter, count] : waiting) {
            if (count == 0) order += letter;
        }
        for (int i = 0; i < ssize(order); i++) {
            for (char next : later[order[i]]) {
                waiting[next]--;
                if (waiting[next] == 0) order += next;
            }
        }
        // Any letter that is left out waits on a cycle.
        return order.size() == waiting.size() ? order : "";
    }
};
