// Each pair is a place: the letter that it has, and then the letter that it wants.
using Pairs = vector<pair<char, char>>;

class Solution {
public:
    int kSimilarity(string s1, string s2) {
        Pairs pairs;
        for (int i = 0; i < ssize(s1); i++) pairs.emplace_back(s1[i], s2[i]);
        return fewest(pairs);
    }

private:
    map<Pairs, int> known;

    int fewest(const Pairs& pairs) {
        Pairs wrong;
        for (auto [has, wants] : pairs) {
            if (has != wants) wrong.emplace_back(has, wants);
        }
        if (wrong.empty()) return 0;
        ranges::sort(wrong);
        if (auto found = known.find(wrong); found != known.end()) return found->second;

        auto [has, wants] = wrong[0];
        int best = INT_MAX;
        for (int i = 1; i < ssize(wrong); i++) {
            // Equal pairs lead to the same state, so only the first of them is tried.
            if (wrong[i].first != wants || wrong[i] == wrong[i - 1]) continue;
            // The swap puts the first place right, and hands its old letter to the other place.
            Pairs swapped = wrong;
            swapped[0].first = wants;
            swapped[i].first = has;
            best = min(best, 1 + fewest(swapped));
        }
        known[wrong] = best;
        return best;
    }
};
