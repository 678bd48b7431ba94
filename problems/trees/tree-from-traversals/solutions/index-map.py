class Solution:
    def buildTree(self, preorder: List[int], inorder: List[int]) -> Optional[TreeNode]:
        place_of = {value: i for i, value in enumerate(inorder)}
        roots = iter(preorder)

        # Builds the subtree whose values are inorder[first..last].
        def build(first, last):
            if first > last:
                return None
            # Nodes are made in preorder, so the next unused value is this subtree's root.
            node = TreeNode(next(roots))
            middle = place_of[node.val]
            node.left = build(first, middle - 1)
            node.right = build(middle + 1, last)
            return node

        return build(0, len(inorder) - 1)
