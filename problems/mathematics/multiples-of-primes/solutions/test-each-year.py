n, _ = map(int, input().split())
primes = list(map(int, input().split()))

count = 0
for year in range(1, n + 1):
    count += any(year % prime == 0 for prime in primes)
print(count)
