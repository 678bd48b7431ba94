import sys

MODULUS = 10**9 + 7
END = "$"


def main():
    s, _, *words = sys.stdin.read().split()

    # A node maps each letter to a child, and holds END if a word ends there.
    root = {}
    for word in words:
        node = root
        for letter in word:
            if letter not in node:
                node[letter] = {}
            node = node[letter]
        node[END] = True

    # ways[i] is the number of readings of the first i letters.
    ways = [1] + [0] * len(s)
    for start in range(len(s)):
        node = root
        for i in range(start, len(s)):
            node = node.get(s[i])
            if node is None:
                break
            if END in node:
                ways[i + 1] = (ways[i + 1] + ways[start]) % MODULUS
    print(ways[-1])


main()
