MODULUS = 10**9 + 7


def choose(a, b):
    top = bottom = 1
    for i in range(b):
        top = top * (a - i) % MODULUS
        bottom = bottom * (i + 1) % MODULUS
    return top * pow(bottom, MODULUS - 2, MODULUS) % MODULUS


for _ in range(int(input())):
    print(choose(*map(int, input().split())))
