def main():
    _, capacity = map(int, input().split())
    weights = map(int, input().split())
    values = map(int, input().split())

    # best[room] is the most that the items so far are worth within that weight.
    best = [0] * (capacity + 1)
    for weight, value in zip(weights, values):
        # Downwards, so that best[room - weight] does not hold this item yet.
        for room in range(capacity, weight - 1, -1):
            taken = best[room - weight] + value
            if taken > best[room]:
                best[room] = taken
    print(best[capacity])


main()
