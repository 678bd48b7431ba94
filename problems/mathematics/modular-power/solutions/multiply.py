MODULUS = 10**9 + 7

for _ in range(int(input())):
    base, exponent = map(int, input().split())
    result = 1
    for _ in range(exponent):
        result = result * base % MODULUS
    print(result)
