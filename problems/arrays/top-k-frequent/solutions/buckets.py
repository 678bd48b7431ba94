class Solution:
    def topKFrequent(self, nums: List[int], k: int) -> List[int]:
        # buckets[c] holds the values that occur c times.
        buckets = [[] for _ in range(len(nums) + 1)]
        for num, count in Counter(nums).items():
            buckets[count].append(num)

        top = []
        for bucket in reversed(buckets):
            for num in bucket:
                top.append(num)
                if len(top) == k:
                    return top
