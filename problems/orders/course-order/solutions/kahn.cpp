class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> leadsTo(numCourses);
        vector<int> unmet(numCourses);
        for (const auto& rule : prerequisites) {
            int later = rule[0], earlier = rule[1];
            leadsTo[earlier].push_back(later);
            unmet[later]++;
        }

        vector<int> order;
        for (int course = 0; course < numCourses; course++) {
            if (unmet[course] == 0) order.push_back(course);
        }
        // The order is also the queue: the loop goes on to courses that are added while it runs.
        for (int i = 0; i < ssize(order); i++) {
            for (int later : leadsTo[order[i]]) {
                unmet[later]--;
                if (unmet[later] == 0) order.push_back(later);
            }
        }
        if (ssize(order) < numCourses) return {};
        return order;
    }
};
