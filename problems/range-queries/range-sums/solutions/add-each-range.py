n, q = map(int, input().split())
x = list(map(int, input().split()))

for _ in range(q):
    a, b = map(int, input().split())
    # It is short to write, but still up to n additions for every query.
    print(sum(x[a - 1 : b]))
