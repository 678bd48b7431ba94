for _ in range(int(input())):
    size = int(input())
    print(sum(size % length == 0 for length in range(1, size + 1)))
