class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size();
        unordered_map<int, vector<int>> roomsWith;
        for (int room = 0; room < n; room++) roomsWith[arr[room]].push_back(room);

        vector<int> moves(n, -1);
        queue<int> pending;
        auto visit = [&](int room, int count) {
            if (room < 0 || moves[room] != -1) return;
            moves[room] = count;
            pending.push(room);
        };

        visit(0, 0);
        // Walking right always works, so the search always gets to the last room.
        while (true) {
            int room = pending.front();
            pending.pop();
            if (room == n - 1) return moves[room];

            visit(room - 1, moves[room] + 1);
            visit(room + 1, moves[room] + 1);
            vector<int>& portals = roomsWith[arr[room]];
            for (int next : portals) visit(next, moves[room] + 1);
            // All these rooms have now been queued, so the list need never be read again.
            portals.clear();
        }
    }
};
