def main():
    n, k = map(int, input().split())
    primes = list(map(int, input().split()))

    count = 0
    for chosen in range(1, 1 << k):
        # Dividing by each prime in turn gives n over their product, rounded down.
        multiples = n
        for i, prime in enumerate(primes):
            if chosen & (1 << i):
                multiples //= prime
        count += multiples if chosen.bit_count() % 2 == 1 else -multiples
    print(count)


main()
