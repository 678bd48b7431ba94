class MedianFinder:
    def __init__(self) -> None:
        # The lower half is negated, so that its greatest is on top. It holds the odd one out.
        self.lower = []
        self.upper = []

    def addNum(self, num: int) -> None:
        # Passing through the lower half sends its greatest up, whichever that now is.
        heappush(self.lower, -num)
        heappush(self.upper, -heappop(self.lower))
        if len(self.upper) > len(self.lower):
            heappush(self.lower, -heappop(self.upper))

    def findMedian(self) -> float:
        if len(self.lower) > len(self.upper):
            return -self.lower[0]
        return (self.upper[0] - self.lower[0]) / 2
