class Codec:
    def serialize(self, root: Optional[TreeNode]) -> str:
        tokens = []

        def write(node):
            if node is None:
                tokens.append("#")
            else:
                tokens.append(str(node.val))
                write(node.left)
                write(node.right)

        write(root)
        return ",".join(tokens)

    def deserialize(self, data: str) -> Optional[TreeNode]:
        tokens = iter(data.split(","))

        # Uses up exactly the tokens that one call of `write` made.
        def read():
            token = next(tokens)
            if token == "#":
                return None
            node = TreeNode(int(token))
            node.left = read()
            node.right = read()
            return node

        return read()
