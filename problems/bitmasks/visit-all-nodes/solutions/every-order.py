class Solution:
    def shortestPathLength(self, graph: List[List[int]]) -> int:
        nodes = range(len(graph))
        dist = [[0 if a == b else 1 if b in graph[a] else inf for b in nodes] for a in nodes]
        for via, a, b in product(nodes, repeat=3):
            dist[a][b] = min(dist[a][b], dist[a][via] + dist[via][b])

        # Twelve nodes can be put in order in 479 million ways.
        return min(sum(dist[a][b] for a, b in pairwise(order)) for order in permutations(nodes))
