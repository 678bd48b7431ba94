class Solution {
public:
    int numBusesToDestination(vector<vector<int>>& routes, int source, int target) {
        unordered_map<int, vector<int>> busesAt;
        for (size_t bus = 0; bus < routes.size(); bus++)
            for (int stop : routes[bus]) busesAt[stop].push_back(bus);

        unordered_set<int> reached{source};
        for (queue<pair<int, int>> waiting({{source, 0}}); !waiting.empty(); waiting.pop()) {
            auto [stop, rides] = waiting.front();
            if (stop == target) return rides;
            // Buses are not marked, so a route is read again at each of its stops.
            for (int bus : busesAt[stop])
                for (int next : routes[bus])
                    if (reached.insert(next).second) waiting.emplace(next, rides + 1);
        }
        return -1;
    }
};
