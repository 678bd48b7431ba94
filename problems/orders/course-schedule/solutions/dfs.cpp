enum class Status { New, Open, Safe };

class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> needs(numCourses);
        for (const auto& rule : prerequisites) {
            int course = rule[0], needed = rule[1];
            needs[course].push_back(needed);
        }

        vector<Status> status(numCourses, Status::New);
        auto canTake = [&](this auto&& canTake, int course) -> bool {
            if (status[course] == Status::Safe) return true;
            // An open course is still being looked into, so the search has come round to it.
            if (status[course] == Status::Open) return false;
            status[course] = Status::Open;
            for (int needed : needs[course]) {
                if (!canTake(needed)) return false;
            }
            status[course] = Status::Safe;
            return true;
        };

        for (int course = 0; course < numCourses; course++) {
            if (!canTake(course)) return false;
        }
        return true;
    }
};
