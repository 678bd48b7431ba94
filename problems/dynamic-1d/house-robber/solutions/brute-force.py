class Solution:
    def rob(self, nums: List[int]) -> int:
        def best_up_to(i):
            if i < 0:
                return 0
            return max(best_up_to(i - 1), best_up_to(i - 2) + nums[i])

        return best_up_to(len(nums) - 1)
