import sys


def main():
    read = sys.stdin.readline
    winners = []
    for _ in range(int(read())):
        read()  # The number of heaps, which their line gives too.
        xor = 0
        for heap in read().split():
            xor ^= int(heap)
        winners.append("first" if xor != 0 else "second")
    print("\n".join(winners))


main()
