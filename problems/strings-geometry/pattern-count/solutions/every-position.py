text = input()
pattern = input()

# It is short to write, but still up to m comparisons at every position.
print(sum(text.startswith(pattern, start) for start in range(len(text))))
