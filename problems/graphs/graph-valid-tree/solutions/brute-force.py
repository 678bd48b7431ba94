class Solution:
    def validTree(self, n: int, edges: List[List[int]]) -> bool:
        neighbors = [[] for _ in range(n)]

        def reached_from(start: int) -> set:
            seen = {start}
            stack = [start]
            while stack:
                for other in neighbors[stack.pop()]:
                    if other not in seen:
                        seen.add(other)
                        stack.append(other)
            return seen

        for a, b in edges:
            if a in reached_from(b):
                return False
            neighbors[a].append(b)
            neighbors[b].append(a)
        return len(reached_from(0)) == n
