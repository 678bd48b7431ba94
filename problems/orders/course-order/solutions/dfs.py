class Solution:
    def findOrder(self, numCourses: int, prerequisites: List[List[int]]) -> List[int]:
        before = [[] for _ in range(numCourses)]
        for later, earlier in prerequisites:
            before[later].append(earlier)

        order = []
        # For each course that has been started, whether it is finished.
        finished = {}

        def take(course):
            # Started but not finished means that the course is waiting for itself.
            if course in finished:
                return finished[course]
            finished[course] = False
            if not all(take(earlier) for earlier in before[course]):
                return False
            finished[course] = True
            order.append(course)
            return True

        return order if all(take(course) for course in range(numCourses)) else []
