class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        if root is None:
            return float("-inf")
        through = root.val + self.gain(root.left) + self.gain(root.right)
        return max(through, self.maxPathSum(root.left), self.maxPathSum(root.right))

    # The most that a path can gain by going down into `node`, or 0 if it had better not.
    def gain(self, node: Optional[TreeNode]) -> int:
        if node is None:
            return 0
        return max(0, node.val + max(self.gain(node.left), self.gain(node.right)))
