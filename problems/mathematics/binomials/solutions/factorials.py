import sys

MODULUS = 10**9 + 7


def main():
    read = sys.stdin.readline
    queries = [tuple(map(int, read().split())) for _ in range(int(read()))]
    largest = max(a for a, _ in queries)

    factorials = [1] * (largest + 1)
    for i in range(1, largest + 1):
        factorials[i] = factorials[i - 1] * i % MODULUS

    # The inverse of the largest factorial is a power, and each one gives that of the one before.
    inverses = [1] * (largest + 1)
    inverses[largest] = pow(factorials[largest], MODULUS - 2, MODULUS)
    for i in range(largest, 0, -1):
        inverses[i - 1] = inverses[i] * i % MODULUS

    answers = [factorials[a] * inverses[b] * inverses[a - b] % MODULUS for a, b in queries]
    print("\n".join(map(str, answers)))


main()
