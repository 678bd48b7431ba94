corners = [tuple(map(int, input().split())) for _ in range(int(input()))]
edges = zip(corners, corners[1:] + corners[:1])
# Twice the strip between each edge and the x axis, with a sign.
print(abs(sum((x1 - x2) * (y1 + y2) for (x1, y1), (x2, y2) in edges)))
