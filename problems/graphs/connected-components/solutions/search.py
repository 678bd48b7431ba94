class Solution:
    def countComponents(self, n: int, edges: List[List[int]]) -> int:
        neighbors = [[] for _ in range(n)]
        for a, b in edges:
            neighbors[a].append(b)
            neighbors[b].append(a)

        seen = set()
        count = 0
        for start in range(n):
            if start in seen:
                continue
            # No earlier search came here, so this is a new component.
            count += 1
            seen.add(start)
            stack = [start]
            while stack:
                for other in neighbors[stack.pop()]:
                    if other not in seen:
                        seen.add(other)
                        stack.append(other)
        return count
