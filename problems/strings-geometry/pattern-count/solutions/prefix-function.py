def prefix_function(s):
    """border[i] is the length of the longest border of the first i + 1 letters."""
    border = [0] * len(s)
    for i in range(1, len(s)):
        k = border[i - 1]
        while k > 0 and s[i] != s[k]:
            k = border[k - 1]
        if s[i] == s[k]:
            k += 1
        border[i] = k
    return border


text = input()
pattern = input()
# No border can hold the #, so none is longer than the pattern.
print(prefix_function(pattern + "#" + text).count(len(pattern)))
