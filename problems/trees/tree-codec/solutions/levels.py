class Codec:
    def serialize(self, root: Optional[TreeNode]) -> str:
        # The list is its own queue: the loop reaches what is added during it.
        slots = [root]
        for node in slots:
            if node:
                slots += [node.left, node.right]
        return ",".join(str(node.val) if node else "#" for node in slots)

    def deserialize(self, data: str) -> Optional[TreeNode]:
        slots = [None if token == "#" else TreeNode(int(token)) for token in data.split(",")]
        children = iter(slots[1:])
        for node in slots:
            if node:
                node.left, node.right = next(children), next(children)
        return slots[0]
