class Solution:
    def cloneGraph(self, node: Optional[Node]) -> Optional[Node]:
        if node is None:
            return None
        originals = [node]
        for original in originals:
            for neighbor in original.neighbors:
                if neighbor not in originals:
                    originals.append(neighbor)

        copies = [Node(original.val) for original in originals]
        for original, copy in zip(originals, copies):
            copy.neighbors = [copies[originals.index(other)] for other in original.neighbors]
        return copies[0]
