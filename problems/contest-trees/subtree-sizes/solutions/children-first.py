def main():
    n = int(input())
    children = [[] for _ in range(n + 1)]
    for folder, parent in enumerate(map(int, input().split()), start=2):
        children[parent].append(folder)

    # Each folder comes after its parent here, so the reverse has children first.
    order = [1]
    for folder in order:
        order.extend(children[folder])

    inside = [0] * (n + 1)
    for folder in reversed(order):
        for child in children[folder]:
            inside[folder] += inside[child] + 1
    print(" ".join(map(str, inside[1:])))


main()
