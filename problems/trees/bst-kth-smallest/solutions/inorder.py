class Solution:
    def kthSmallest(self, root: Optional[TreeNode], k: int) -> int:
        # Nodes that wait for their left subtrees to be counted.
        waiting = []
        node = root
        while True:
            while node:
                waiting.append(node)
                node = node.left
            least = waiting.pop()
            k -= 1
            if k == 0:
                return least.val
            node = least.right
