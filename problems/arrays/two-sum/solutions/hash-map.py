class Solution:
    def twoSum(self, nums: List[int], target: int) -> List[int]:
        index_of = {}
        for i, num in enumerate(nums):
            partner = target - num
            # Only earlier items are in the dict, so this one cannot pair with itself.
            if partner in index_of:
                return [index_of[partner], i]
            index_of[num] = i
