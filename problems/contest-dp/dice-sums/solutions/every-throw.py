MODULUS = 10**9 + 7


def ways(total):
    if total == 0:
        return 1
    count = 0
    for face in range(1, min(6, total) + 1):
        count += ways(total - face)
    return count % MODULUS


print(ways(int(input())))
