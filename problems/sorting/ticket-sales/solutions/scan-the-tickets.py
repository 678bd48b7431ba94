n, m = map(int, input().split())
prices = list(map(int, input().split()))

for offer in map(int, input().split()):
    # Every customer looks at every ticket that is left.
    best = max((price for price in prices if price <= offer), default=-1)
    print(best)
    if best > 0:
        prices.remove(best)
