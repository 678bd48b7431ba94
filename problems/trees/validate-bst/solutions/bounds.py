class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        # Whether this is a search tree whose values all lie strictly between the bounds.
        def fits(node, low, high):
            if node is None:
                return True
            if not low < node.val < high:
                return False
            return fits(node.left, low, node.val) and fits(node.right, node.val, high)

        return fits(root, float("-inf"), float("inf"))
