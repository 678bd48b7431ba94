class Solution {
public:
    bool canReach(vector<int>& arr, int start) {
        int n = arr.size();
        vector<bool> seen(n);
        seen[start] = true;
        queue<int> pending;
        pending.push(start);

        while (!pending.empty()) {
            int at = pending.front();
            pending.pop();
            if (arr[at] == 0) return true;
            for (int next : {at - arr[at], at + arr[at]}) {
                if (next < 0 || next >= n || seen[next]) continue;
                seen[next] = true;
                pending.push(next);
            }
        }
        return false;
    }
};
