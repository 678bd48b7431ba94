class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        if root is None:
            return True
        return (
            self.every(root.left, lambda value: value < root.val)
            and self.every(root.right, lambda value: value > root.val)
            and self.isValidBST(root.left)
            and self.isValidBST(root.right)
        )

    def every(self, node, test) -> bool:
        if node is None:
            return True
        return test(node.val) and self.every(node.left, test) and self.every(node.right, test)
