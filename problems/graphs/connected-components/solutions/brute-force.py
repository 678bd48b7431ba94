class Solution:
    def countComponents(self, n: int, edges: List[List[int]]) -> int:
        labels = list(range(n))
        for a, b in edges:
            old, new = labels[a], labels[b]
            if old != new:
                labels = [new if label == old else label for label in labels]
        return len(set(labels))
