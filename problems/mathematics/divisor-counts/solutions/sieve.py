import sys


def main():
    _, *sizes = map(int, sys.stdin.read().split())
    largest = max(sizes)

    # Each number is a divisor of each of its multiples.
    counts = [0] * (largest + 1)
    for divisor in range(1, largest + 1):
        for multiple in range(divisor, largest + 1, divisor):
            counts[multiple] += 1
    print("\n".join(str(counts[size]) for size in sizes))


main()
