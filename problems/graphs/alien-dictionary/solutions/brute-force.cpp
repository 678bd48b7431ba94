class Solution {
public:
    string alienOrder(vector<string>& words) {
        set<char> letters;
        for (const string& word : words) letters.insert(word.begin(), word.end());

        string order(letters.begin(), letters.end());
        auto comesBefore = [&](const string& first, const string& second) {
            for (int at = 0; at < ssize(first) && at < ssize(second); at++) {
                if (first[at] != second[at]) return order.find(first[at]) < order.find(second[at]);
            }
            return first.size() < second.size();
        };

        // The letters start sorted, so this goes through every order of them.
        do {
            if (ranges::is_sorted(words, comesBefore)) return order;
        } while (next_permutation(order.begin(), order.end()));
        return "";
    }
};
