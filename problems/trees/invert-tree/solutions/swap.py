class Solution:
    def invertTree(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        if root is None:
            return None
        # Both links are read before either is overwritten.
        root.left, root.right = self.invertTree(root.right), self.invertTree(root.left)
        return root
