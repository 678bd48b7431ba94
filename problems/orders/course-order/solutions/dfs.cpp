class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> before(numCourses);
        for (const auto& rule : prerequisites) {
            int later = rule[0], earlier = rule[1];
            before[later].push_back(earlier);
        }

        vector<bool> started(numCourses);
        vector<bool> finished(numCourses);
        vector<int> order;
        auto take = [&](this auto&& take, int course) -> bool {
            // Started but not finished means that the course is waiting for itself.
            if (started[course]) return finished[course];
            started[course] = true;
            for (int earlier : before[course]) {
                if (!take(earlier)) return false;
            }
            finished[course] = true;
            order.push_back(course);
            return true;
        };

        for (int course = 0; course < numCourses; course++) {
            if (!take(course)) return {};
        }
        return order;
    }
};
