def main():
    n, limit = map(int, input().split())
    crates = [(1 << i, int(weight)) for i, weight in enumerate(input().split())]

    # For each set of crates: the fewest trips, and then the least load of the last one.
    best = [(1, 0)]
    for chosen in range(1, 1 << n):
        least = (n + 1, 0)
        for bit, weight in crates:
            if chosen & bit:
                trips, load = best[chosen ^ bit]
                if load + weight <= limit:
                    least = min(least, (trips, load + weight))
                else:
                    least = min(least, (trips + 1, weight))
        best.append(least)
    print(best[-1][0])


main()
