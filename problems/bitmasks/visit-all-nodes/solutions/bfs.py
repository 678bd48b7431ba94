class Solution:
    def shortestPathLength(self, graph: List[List[int]]) -> int:
        every_node = (1 << len(graph)) - 1

        # A state is where we stand and which nodes we have been to. Any node may be the start.
        seen = {(node, 1 << node) for node in range(len(graph))}
        queue = deque((node, 1 << node, 0) for node in range(len(graph)))
        while queue:
            node, mask, steps = queue.popleft()
            if mask == every_node:
                return steps
            for neighbour in graph[node]:
                next_mask = mask | (1 << neighbour)
                if (neighbour, next_mask) not in seen:
                    seen.add((neighbour, next_mask))
                    queue.append((neighbour, next_mask, steps + 1))
        return -1
