class Solution:
    def canJump(self, nums: List[int]) -> bool:
        # Every index up to this one can be reached.
        reach = 0
        for i, jump in enumerate(nums):
            if i > reach:
                return False
            reach = max(reach, i + jump)
        return True
