def one_edit_apart(a, b):
    return sum(x != y for x, y in zip(a, b)) == 1


class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: List[str]) -> int:
        seen = {startGene}
        queue = deque([(startGene, 0)])
        while queue:
            gene, edits = queue.popleft()
            if gene == endGene:
                return edits
            for other in bank:
                if other not in seen and one_edit_apart(gene, other):
                    seen.add(other)
                    queue.append((other, edits + 1))
        return -1
