class Solution {
public:
    int numBusesToDestination(vector<vector<int>>& routes, int source, int target) {
        unordered_map<int, vector<int>> busesAt;
        for (int bus = 0; bus < ssize(routes); bus++) {
            for (int stop : routes[bus]) busesAt[stop].push_back(bus);
        }

        unordered_set<int> reached = {source};
        vector<bool> boarded(routes.size());
        queue<pair<int, int>> pending;
        pending.emplace(source, 0);

        while (!pending.empty()) {
            auto [stop, rides] = pending.front();
            pending.pop();
            if (stop == target) return rides;
            for (int bus : busesAt[stop]) {
                // The first ride on a bus reaches all its stops, so a second would add nothing.
                if (boarded[bus]) continue;
                boarded[bus] = true;
                for (int next : routes[bus]) {
                    if (reached.contains(next)) continue;
                    reached.insert(next);
                    pending.emplace(next, rides + 1);
                }
            }
        }
        return -1;
    }
};
