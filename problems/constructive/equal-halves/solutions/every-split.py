n = int(input())
pans = [], []


def balance(weight, lead):
    """Places the weights from this one up. The first pan is ahead by `lead`."""
    if weight > n:
        return lead == 0
    # Both sides, for every weight.
    for pan in pans:
        pan.append(weight)
        if balance(weight + 1, lead + weight if pan is pans[0] else lead - weight):
            return True
        pan.pop()
    return False


if balance(1, 0):
    print("YES")
    for pan in pans:
        print(len(pan))
        print(*pan)
else:
    print("NO")
