class Solution:
    def canFinish(self, numCourses: int, prerequisites: List[List[int]]) -> bool:
        unlocks = [[] for _ in range(numCourses)]
        # For each course, how many of its prerequisites are still to be taken.
        waiting = [0] * numCourses
        for course, needed in prerequisites:
            unlocks[needed].append(course)
            waiting[course] += 1

        ready = deque(course for course in range(numCourses) if waiting[course] == 0)
        taken = 0
        while ready:
            course = ready.popleft()
            taken += 1
            for later in unlocks[course]:
                waiting[later] -= 1
                if waiting[later] == 0:
                    ready.append(later)
        return taken == numCourses
