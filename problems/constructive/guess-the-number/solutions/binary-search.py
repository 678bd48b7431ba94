def is_greater_than(y):
    print("?", y, flush=True)
    return input() == "YES"


# The number is always from low to high.
low, high = 1, 10**9
while low < high:
    middle = (low + high) // 2
    if is_greater_than(middle):
        low = middle + 1
    else:
        high = middle
print("!", low)
