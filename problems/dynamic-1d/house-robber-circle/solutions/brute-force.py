class Solution:
    def rob(self, nums: List[int]) -> int:
        def best(first, last):
            if first > last:
                return 0
            return max(best(first + 1, last), nums[first] + best(first + 2, last))

        # Robbing house 0 rules out house 1 and the last house.
        return max(best(1, len(nums) - 1), nums[0] + best(2, len(nums) - 2))
