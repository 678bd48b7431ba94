import sys

MODULUS = 10**9 + 7


def power(base, exponent):
    """The built-in pow(base, exponent, MODULUS) does the same."""
    result = 1
    while exponent > 0:
        if exponent & 1:
            result = result * base % MODULUS
        base = base * base % MODULUS
        exponent >>= 1
    return result


def main():
    read = sys.stdin.readline
    answers = []
    for _ in range(int(read())):
        a, b = map(int, read().split())
        answers.append(power(a, b))
    print("\n".join(map(str, answers)))


main()
