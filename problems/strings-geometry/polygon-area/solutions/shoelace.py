n = int(input())
corners = [tuple(map(int, input().split())) for _ in range(n)]

total = 0
for i in range(n):
    x1, y1 = corners[i]
    x2, y2 = corners[(i + 1) % n]
    # Twice the triangle between the origin and this edge, with a sign.
    total += x1 * y2 - x2 * y1
print(abs(total))
