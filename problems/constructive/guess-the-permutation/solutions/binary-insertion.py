from bisect import insort
from functools import cmp_to_key


def compare(i, j):
    print("?", i, j, flush=True)
    return -1 if input() == "YES" else 1


n = int(input())

# The places so far, in the order of their values.
ordered = []
for place in range(1, n + 1):
    insort(ordered, place, key=cmp_to_key(compare))

values = [0] * n
for rank, place in enumerate(ordered, 1):
    values[place - 1] = rank
print("!", *values)
