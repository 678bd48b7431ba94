class Solution:
    def isSubtree(self, root: Optional[TreeNode], subRoot: Optional[TreeNode]) -> bool:
        def write(node, parts):
            if node is None:
                parts.append("#")
            else:
                # The comma keeps 2 from being found inside 12.
                parts.append(f",{node.val}")
                write(node.left, parts)
                write(node.right, parts)
            return parts

        return "".join(write(subRoot, [])) in "".join(write(root, []))
