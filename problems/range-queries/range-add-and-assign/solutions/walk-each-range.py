n, q = map(int, input().split())
t = list(map(int, input().split()))

for _ in range(q):
    kind, a, b, *x = map(int, input().split())
    # Every kind of query takes up to n steps.
    if kind == 1:
        t[a - 1 : b] = [value + x[0] for value in t[a - 1 : b]]
    elif kind == 2:
        t[a - 1 : b] = x * (b - a + 1)
    else:
        print(sum(t[a - 1 : b]))
