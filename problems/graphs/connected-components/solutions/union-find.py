class Solution:
    def countComponents(self, n: int, edges: List[List[int]]) -> int:
        parent = list(range(n))

        def root_of(node: int) -> int:
            while parent[node] != node:
                # Skipping a level shortens the way for next time.
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        count = n
        for a, b in edges:
            root_a, root_b = root_of(a), root_of(b)
            if root_a != root_b:
                parent[root_a] = root_b
                count -= 1
        return count
