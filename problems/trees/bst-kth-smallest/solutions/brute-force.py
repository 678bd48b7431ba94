class Solution:
    def kthSmallest(self, root: Optional[TreeNode], k: int) -> int:
        values = []

        def collect(node):
            if node:
                values.append(node.val)
                collect(node.left)
                collect(node.right)

        collect(root)
        return sorted(values)[k - 1]
