class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        best = root.val

        # The greatest sum on a path that starts at `node` and only goes down.
        def down(node):
            nonlocal best
            if node is None:
                return 0
            # A side that would lower the sum is left out.
            left = max(0, down(node.left))
            right = max(0, down(node.right))
            best = max(best, node.val + left + right)
            # A path that goes on to the parent can keep only one side.
            return node.val + max(left, right)

        down(root)
        return best
