def main():
    s = input()
    start = length = 0
    # A centre is on a letter if its number is even, and between two if it is odd.
    for centre in range(2 * len(s) - 1):
        left = centre // 2
        right = centre - left
        # Up to n / 2 steps, for every centre.
        while left >= 0 and right < len(s) and s[left] == s[right]:
            left -= 1
            right += 1
        if right - left - 1 > length:
            start, length = left + 1, right - left - 1
    print(s[start : start + length])


main()
