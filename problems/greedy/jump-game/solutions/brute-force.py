class Solution:
    def canJump(self, nums: List[int]) -> bool:
        def can_finish_from(i):
            if i + nums[i] >= len(nums) - 1:
                return True
            for following in range(i + 1, i + nums[i] + 1):
                if can_finish_from(following):
                    return True
            return False

        return can_finish_from(0)
