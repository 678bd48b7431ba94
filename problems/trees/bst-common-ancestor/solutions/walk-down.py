class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        low, high = sorted((p.val, q.val))
        node = root
        while True:
            if high < node.val:
                node = node.left
            elif low > node.val:
                node = node.right
            else:
                return node  # They part here, or this is one of them.
