import sys

MODULUS = 10**9 + 7

s, _, *words = sys.stdin.read().split()

# ways[i] is the number of readings of the first i letters.
ways = [1] + [0] * len(s)
for start in range(len(s)):
    # All k words, at every position.
    for word in words:
        if s.startswith(word, start):
            end = start + len(word)
            ways[end] = (ways[end] + ways[start]) % MODULUS
print(ways[-1])
