n, q = map(int, input().split())
x = list(map(int, input().split()))

for _ in range(q):
    kind, a, b = map(int, input().split())
    if kind == 1:
        x[a - 1] = b
    else:
        # An update is one step, but a sum takes up to n.
        print(sum(x[a - 1 : b]))
