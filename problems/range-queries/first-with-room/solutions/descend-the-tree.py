def main():
    n, m = map(int, input().split())

    # Each node has the most free seats of any ferry below it. Spare leaves have none.
    leaves = 1
    while leaves < n:
        leaves *= 2
    most = [0] * (2 * leaves)

    def renew(node):
        most[node] = max(most[2 * node], most[2 * node + 1])

    most[leaves : leaves + n] = map(int, input().split())
    for node in range(leaves - 1, 0, -1):
        renew(node)

    def book(size):
        if most[1] < size:
            return 0
        # Go left whenever there is room on the left.
        leaf = 1
        while leaf < leaves:
            leaf = 2 * leaf if most[2 * leaf] >= size else 2 * leaf + 1
        most[leaf] -= size
        node = leaf // 2
        while node > 0:
            renew(node)
            node //= 2
        return leaf - leaves + 1

    print("\n".join(str(book(size)) for size in map(int, input().split())))


main()
