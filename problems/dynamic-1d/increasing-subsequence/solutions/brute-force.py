class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        def longest_from(i, previous):
            if i == len(nums):
                return 0
            skipped = longest_from(i + 1, previous)
            if nums[i] <= previous:
                return skipped
            return max(skipped, 1 + longest_from(i + 1, nums[i]))

        return longest_from(0, -inf)
