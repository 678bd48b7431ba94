NEW, OPEN, SAFE = "new", "open", "safe"


class Solution:
    def canFinish(self, numCourses: int, prerequisites: List[List[int]]) -> bool:
        needs = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            needs[course].append(needed)

        status = [NEW] * numCourses

        def can_take(course):
            # An open course is still being looked into, so the search has come round to it.
            if status[course] != NEW:
                return status[course] == SAFE
            status[course] = OPEN
            for needed in needs[course]:
                if not can_take(needed):
                    return False
            status[course] = SAFE
            return True

        return all(can_take(course) for course in range(numCourses))
