n, t = map(int, input().split())
k = list(map(int, input().split()))


def is_enough(time):
    return sum(time // seconds for seconds in k) >= t


# Any one machine could fill the order alone.
low, high = 1, t * k[0]
while low < high:
    middle = (low + high) // 2
    if is_enough(middle):
        high = middle
    else:
        low = middle + 1
print(low)
