class Solution {
public:
    bool canReach(vector<int>& arr, int start) {
        int n = arr.size();
        vector<bool> seen(n);

        auto findsZero = [&](this auto&& findsZero, int at) -> bool {
            // A board that was seen has either failed already or is still being tried.
            if (at < 0 || at >= n || seen[at]) return false;
            seen[at] = true;
            return arr[at] == 0 || findsZero(at + arr[at]) || findsZero(at - arr[at]);
        };

        return findsZero(start);
    }
};
