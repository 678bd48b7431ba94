class Solution:
    def findOrder(self, numCourses: int, prerequisites: List[List[int]]) -> List[int]:
        leads_to = [[] for _ in range(numCourses)]
        unmet = [0] * numCourses
        for later, earlier in prerequisites:
            leads_to[earlier].append(later)
            unmet[later] += 1

        order = [course for course in range(numCourses) if unmet[course] == 0]
        # The order is also the queue: the loop goes on to courses that are added while it runs.
        for course in order:
            for later in leads_to[course]:
                unmet[later] -= 1
                if unmet[later] == 0:
                    order.append(later)
        return order if len(order) == numCourses else []
