class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        previous = float("-inf")

        def rises(node):
            nonlocal previous
            if node is None:
                return True
            if not rises(node.left) or node.val <= previous:
                return False
            previous = node.val
            return rises(node.right)

        return rises(root)
