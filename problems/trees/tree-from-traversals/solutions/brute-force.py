class Solution:
    def buildTree(self, preorder: List[int], inorder: List[int]) -> Optional[TreeNode]:
        if not preorder:
            return None
        left_size = inorder.index(preorder[0])
        return TreeNode(
            preorder[0],
            self.buildTree(preorder[1 : left_size + 1], inorder[:left_size]),
            self.buildTree(preorder[left_size + 1 :], inorder[left_size + 1 :]),
        )
