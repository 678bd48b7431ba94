n = int(input())
x = list(map(int, input().split()))

# Sorting brings equal values together, so each new value starts a run.
x.sort()
print(1 + sum(x[i] != x[i - 1] for i in range(1, n)))
