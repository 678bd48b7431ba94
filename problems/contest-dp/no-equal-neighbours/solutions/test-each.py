from itertools import pairwise


def can_be_typed(value):
    return all(left != right for left, right in pairwise(str(value)))


a, b = map(int, input().split())
count = 0
for value in range(a, b + 1):
    count += can_be_typed(value)
print(count)
