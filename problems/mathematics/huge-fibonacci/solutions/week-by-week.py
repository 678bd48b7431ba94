MODULUS = 10**9 + 7

n = int(input())
current, following = 0, 1
for _ in range(n):
    current, following = following, (current + following) % MODULUS
print(current)
