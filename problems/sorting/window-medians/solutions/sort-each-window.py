n, k = map(int, input().split())
x = list(map(int, input().split()))

medians = []
for first in range(n - k + 1):
    # All but one of these values were sorted a moment ago.
    window = sorted(x[first : first + k])
    medians.append(window[(k - 1) // 2])
print(*medians)
