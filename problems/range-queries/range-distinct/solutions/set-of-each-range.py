n, q = map(int, input().split())
x = list(map(int, input().split()))

for _ in range(q):
    a, b = map(int, input().split())
    # Up to n insertions, for every query.
    print(len(set(x[a - 1 : b])))
