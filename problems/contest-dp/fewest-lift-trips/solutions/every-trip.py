def main():
    n, limit = map(int, input().split())

    # The weight of each set of crates. Each crate doubles the list.
    loads = [0]
    for weight in map(int, input().split()):
        loads += [load + weight for load in loads]

    fewest = [0]
    for chosen in range(1, 1 << n):
        least = n
        # This steps through the subsets of the set.
        trip = chosen
        while trip:
            if loads[trip] <= limit:
                least = min(least, fewest[chosen ^ trip] + 1)
            trip = (trip - 1) & chosen
        fewest.append(least)
    print(fewest[-1])


main()
