n, m = map(int, input().split())

label = list(range(n + 1))
clusters, largest = n, 1
for _ in range(m):
    a, b = map(int, input().split())
    kept, dropped = label[a], label[b]
    if kept != dropped:
        # Every join looks at all n islands.
        label = [kept if one == dropped else one for one in label]
        clusters -= 1
        largest = max(largest, label.count(kept))
    print(clusters, largest)
