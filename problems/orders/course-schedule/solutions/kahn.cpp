class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        // For each course, how many of its prerequisites are still to be taken.
        vector<int> waiting(numCourses);
        for (const auto& rule : prerequisites) {
            int course = rule[0], needed = rule[1];
            unlocks[needed].push_back(course);
            waiting[course]++;
        }

        queue<int> ready;
        for (int course = 0; course < numCourses; course++) {
            if (waiting[course] == 0) ready.push(course);
        }
        int taken = 0;
        while (!ready.empty()) {
            int course = ready.front();
            ready.pop();
            for (int later : unlocks[course]) {
                waiting[later]--;
                if (waiting[later] == 0) ready.push(later);
            }
            taken++;
        }
        return taken == numCourses;
    }
};
