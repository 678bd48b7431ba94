class Solution:
    def cloneGraph(self, node: Optional[Node]) -> Optional[Node]:
        if node is None:
            return None
        copies = {}

        def copy_of(original: Node) -> Node:
            if original in copies:
                return copies[original]
            copy = Node(original.val)
            # The neighbours lead back here, so the copy must be on record before they are visited.
            copies[original] = copy
            copy.neighbors = [copy_of(neighbor) for neighbor in original.neighbors]
            return copy

        return copy_of(node)
