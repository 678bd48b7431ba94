n, t = map(int, input().split())
k = list(map(int, input().split()))

# When each machine will finish its next part.
due = k.copy()
# There can be a billion parts.
for _ in range(t):
    time = min(due)
    first = due.index(time)
    due[first] += k[first]
print(time)
