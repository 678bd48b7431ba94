def main():
    n = int(input())
    total = n * (n + 1) // 2
    if total % 2 == 1:
        print("NO")
        return

    first, second = [], []
    room = total // 2
    for weight in range(n, 0, -1):
        if weight <= room:
            first.append(weight)
            room -= weight
        else:
            second.append(weight)

    print("YES")
    for pan in first, second:
        print(len(pan))
        print(" ".join(map(str, pan)))


main()
