def main():
    s = input()
    # With a # in every gap, each palindrome has a middle, and its radius is its length in s.
    t = "#" + "#".join(s) + "#"
    radius = [0] * len(t)

    centre = 0  # Of the palindrome that reaches furthest right.
    for i in range(len(t)):
        right = centre + radius[centre]
        r = min(radius[2 * centre - i], right - i) if i < right else 0
        while r < i and i + r + 1 < len(t) and t[i - r - 1] == t[i + r + 1]:
            r += 1
        radius[i] = r
        if i + r > right:
            centre = i

    length = max(radius)
    start = (radius.index(length) - length) // 2
    print(s[start : start + length])


main()
