n, x = map(int, input().split())
p = sorted(map(int, input().split()))

# The heaviest who is left takes a chair, and the lightest joins if there is room.
chairs = 0
light, heavy = 0, n - 1
while light <= heavy:
    if p[light] + p[heavy] <= x:
        light += 1
    heavy -= 1
    chairs += 1
print(chairs)
