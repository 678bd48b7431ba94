n = int(input())

if n in (2, 3):
    print("NO SOLUTION")
else:
    # Where the two groups meet, 1 follows an even number that is at least 4.
    order = [*range(2, n + 1, 2), *range(1, n + 1, 2)]
    print(" ".join(map(str, order)))
