n, x = map(int, input().split())
waiting = sorted(map(int, input().split()))

chairs = 0
while waiting:
    room = x - waiting.pop()
    # The search for the heaviest partner may pass everyone who is waiting.
    for partner in reversed(range(len(waiting))):
        if waiting[partner] <= room:
            del waiting[partner]
            break
    chairs += 1
print(chairs)
