def wins(heaps):
    """A position wins if some move leaves one that loses."""
    for i, heap in enumerate(heaps):
        for left in range(heap):
            if not wins(heaps[:i] + [left] + heaps[i + 1 :]):
                return True
    return False


for _ in range(int(input())):
    input()
    heaps = list(map(int, input().split()))
    print("first" if wins(heaps) else "second")
