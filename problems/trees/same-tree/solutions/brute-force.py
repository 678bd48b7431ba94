class Solution:
    def isSameTree(self, p: Optional[TreeNode], q: Optional[TreeNode]) -> bool:
        # Preorder, with a mark for each missing child.
        def write(node):
            if node is None:
                return "#"
            return f"{node.val},{write(node.left)}{write(node.right)}"

        return write(p) == write(q)
