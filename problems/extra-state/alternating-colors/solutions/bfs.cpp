enum Colour { RED, BLUE };

class Solution {
public:
    vector<int> shortestAlternatingPaths(int n, vector<vector<int>>& redEdges,
                                         vector<vector<int>>& blueEdges) {
        vector<array<vector<int>, 2>> leaving(n);
        for (const auto& edge : redEdges) leaving[edge[0]][RED].push_back(edge[1]);
        for (const auto& edge : blueEdges) leaving[edge[0]][BLUE].push_back(edge[1]);

        // A state is a stop and the colour that must come next. The first ride may have either.
        vector seen(2, vector<bool>(n));
        queue<tuple<int, Colour, int>> pending;
        for (Colour colour : {RED, BLUE}) {
            seen[colour][0] = true;
            pending.emplace(0, colour, 0);
        }
        vector<int> fewest(n, -1);

        while (!pending.empty()) {
            auto [stop, colour, rides] = pending.front();
            pending.pop();
            if (fewest[stop] == -1) fewest[stop] = rides;
            Colour other = colour == RED ? BLUE : RED;
            for (int next : leaving[stop][colour]) {
                if (seen[other][next]) continue;
                seen[other][next] = true;
                pending.emplace(next, other, rides + 1);
            }
        }
        return fewest;
    }
};
