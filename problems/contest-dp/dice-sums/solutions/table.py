MODULUS = 10**9 + 7


def main():
    n = int(input())
    # There is one way to a total of 0, which is not to throw.
    ways = [1]
    for _ in range(n):
        ways.append(sum(ways[-6:]) % MODULUS)
    print(ways[n])


main()
