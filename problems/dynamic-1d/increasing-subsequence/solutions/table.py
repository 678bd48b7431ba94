class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        # longest[i] is the length of the longest rising subsequence that ends with nums[i].
        longest = []
        for num in nums:
            before = 0
            for j in range(len(longest)):
                if nums[j] < num and longest[j] > before:
                    before = longest[j]
            longest.append(before + 1)
        return max(longest)
