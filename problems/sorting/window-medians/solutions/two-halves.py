from heapq import heappop, heappush


class Half:
    """A heap of positions. One that has left the window stays until it comes to the top."""

    def __init__(self, sign):
        self.sign = sign  # With -1, the greatest value is on top.
        self.heap = []
        self.size = 0  # How many of the items are in the window.

    def top(self, first):
        while self.heap[0][1] < first:
            heappop(self.heap)
        return self.heap[0][1]


def main():
    n, k = map(int, input().split())
    x = list(map(int, input().split()))
    lower, upper = Half(-1), Half(1)
    half_of = [None] * n

    def put(position, half):
        heappush(half.heap, (half.sign * x[position], position))
        half.size += 1
        half_of[position] = half

    def move(source, target, first):
        put(source.top(first), target)
        heappop(source.heap)
        source.size -= 1

    medians = []
    for last in range(n):
        first = last - k + 1
        if first > 0:
            half_of[first - 1].size -= 1
        put(last, upper if upper.size > 0 and x[last] > x[upper.top(first)] else lower)
        # The lower half has as many as the upper, or one more. Its greatest is then the median.
        if lower.size > upper.size + 1:
            move(lower, upper, first)
        if lower.size < upper.size:
            move(upper, lower, first)
        if first >= 0:
            medians.append(x[lower.top(first)])
    print(" ".join(map(str, medians)))


main()
