n = int(input())

seen = []
for value in map(int, input().split()):
    # This reads the whole list for every new value.
    if value not in seen:
        seen.append(value)
print(len(seen))
