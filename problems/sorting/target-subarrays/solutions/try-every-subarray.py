from itertools import accumulate

n, x = map(int, input().split())
a = list(map(int, input().split()))

count = 0
for first in range(n):
    # A running sum makes each subarray one step, but there are n(n + 1) / 2 of them.
    count += list(accumulate(a[first:])).count(x)
print(count)
