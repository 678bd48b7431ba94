def main():
    n, m = map(int, input().split())
    cables = [tuple(map(int, input().split())) for _ in range(m)]

    connected = [False] * (n + 1)
    connected[1] = True
    total = 0
    for _ in range(n - 1):
        # All m cables are looked at, for every hut.
        leaving = [(price, a, b) for a, b, price in cables if connected[a] != connected[b]]
        if not leaving:
            print("IMPOSSIBLE")
            return
        price, a, b = min(leaving)
        connected[a] = connected[b] = True
        total += price
    print(total)


main()
