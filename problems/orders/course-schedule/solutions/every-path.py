class Solution:
    def canFinish(self, numCourses: int, prerequisites: List[List[int]]) -> bool:
        needs = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            needs[course].append(needed)

        path = set()

        def can_take(course):
            if course in path:
                return False
            path.add(course)
            for needed in needs[course]:
                if not can_take(needed):
                    return False
            # Nothing records that the course is safe, so each path to it searches it again.
            path.remove(course)
            return True

        return all(can_take(course) for course in range(numCourses))
