MODULUS = 10**9 + 7

# It turns F(k), F(k + 1) into F(k + 1), F(k + 2).
WEEK = [[0, 1], [1, 1]]


def multiply(a, b):
    return [
        [(left * b[0][column] + right * b[1][column]) % MODULUS for column in range(2)]
        for left, right in a
    ]


def power(base, exponent):
    result = [[1, 0], [0, 1]]
    while exponent > 0:
        if exponent & 1:
            result = multiply(result, base)
        base = multiply(base, base)
        exponent >>= 1
    return result


print(power(WEEK, int(input()))[0][1])
