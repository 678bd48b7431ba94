n, m = map(int, input().split())
free = list(map(int, input().split()))

for size in map(int, input().split()):
    # Every group may have to pass nearly every ferry.
    for ferry, seats in enumerate(free):
        if seats >= size:
            free[ferry] -= size
            print(ferry + 1)
            break
    else:
        print(0)
