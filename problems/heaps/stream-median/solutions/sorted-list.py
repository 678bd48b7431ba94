class MedianFinder:
    def __init__(self) -> None:
        self.nums = []

    def addNum(self, num: int) -> None:
        insort(self.nums, num)

    def findMedian(self) -> float:
        count = len(self.nums)
        return (self.nums[(count - 1) // 2] + self.nums[count // 2]) / 2
