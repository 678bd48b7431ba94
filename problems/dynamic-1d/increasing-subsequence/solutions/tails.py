class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        # tails[k] is the least value that ends a rising subsequence of k + 1 items.
        tails = []
        for num in nums:
            at = bisect_left(tails, num)
            if at == len(tails):
                tails.append(num)
            else:
                tails[at] = num
        return len(tails)
