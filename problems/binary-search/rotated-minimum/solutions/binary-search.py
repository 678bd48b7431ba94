class Solution:
    def findMin(self, nums: List[int]) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            # A value above the right end means that the fall is still to come.
            if nums[middle] > nums[high]:
                low = middle + 1
            else:
                high = middle
        return nums[low]
