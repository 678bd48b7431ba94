class Solution:
    def validTree(self, n: int, edges: List[List[int]]) -> bool:
        # Connecting n nodes takes all of n - 1 edges, which leaves none to close a cycle.
        if len(edges) != n - 1:
            return False

        neighbors = [[] for _ in range(n)]
        for a, b in edges:
            neighbors[a].append(b)
            neighbors[b].append(a)

        seen = {0}
        stack = [0]
        while stack:
            for other in neighbors[stack.pop()]:
                if other not in seen:
                    seen.add(other)
                    stack.append(other)
        return len(seen) == n
