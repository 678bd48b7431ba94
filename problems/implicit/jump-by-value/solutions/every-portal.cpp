class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size();
        unordered_map<int, vector<int>> roomsWith;
        for (int room = 0; room < n; room++) roomsWith[arr[room]].push_back(room);

        vector<int> moves(n, -1);
        moves[0] = 0;
        for (queue<int> waiting({0}); waiting.front() != n - 1; waiting.pop()) {
            int room = waiting.front();
            auto reach = [&](int next) {
                if (next < 0 || moves[next] >= 0) return;
                moves[next] = moves[room] + 1;
                waiting.push(next);
            };
            reach(room - 1);
            reach(room + 1);
            // Every room with this code reads the whole list, though only the first gains by it.
            for (int next : roomsWith[arr[room]]) reach(next);
        }
        return moves[n - 1];
    }
};
