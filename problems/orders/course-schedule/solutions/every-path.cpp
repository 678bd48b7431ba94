class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        needs.resize(numCourses);
        isOnPath.resize(numCourses);
        for (auto& pair : prerequisites) needs[pair[0]].push_back(pair[1]);
        for (int course = 0; course < numCourses; course++)
            if (!canTake(course)) return false;
        return true;
    }

private:
    vector<vector<int>> needs;
    vector<bool> isOnPath;

    bool canTake(int course) {
        if (isOnPath[course]) return false;
        isOnPath[course] = true;
        for (int needed : needs[course])
            if (!canTake(needed)) return false;
        // Nothing records that the course is safe, so each path to it searches it again.
        isOnPath[course] = false;
        return true;
    }
};
