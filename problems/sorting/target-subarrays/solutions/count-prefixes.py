from bisect import bisect_left
from itertools import accumulate


def main():
    n, x = map(int, input().split())
    prefixes = [0, *accumulate(map(int, input().split()))]

    # A sum's first place in sorted order stands in for it. Unlike a hash, that has no bad case.
    ordered = sorted(prefixes)
    seen = [0] * (n + 1)
    count = 0
    for prefix in prefixes:
        # Each earlier prefix that is x less starts a subarray that ends here.
        place = bisect_left(ordered, prefix - x)
        if place <= n and ordered[place] == prefix - x:
            count += seen[place]
        seen[bisect_left(ordered, prefix)] += 1
    print(count)


main()
