class Solution:
    def kSimilarity(self, s1: str, s2: str) -> int:
        seen = {s1}
        queue = deque([(s1, 0)])

        # The strings are anagrams, so the search always gets to s2.
        while True:
            row, swaps = queue.popleft()
            if row == s2:
                return swaps
            i = 0
            while row[i] == s2[i]:
                i += 1

            # Try only the swaps that put place i right, with a letter that is itself out of place.
            for j in range(i + 1, len(row)):
                if row[j] == s2[i] and row[j] != s2[j]:
                    swapped = row[:i] + row[j] + row[i + 1 : j] + row[i] + row[j + 1 :]
                    if swapped not in seen:
                        seen.add(swapped)
                        queue.append((swapped, swaps + 1))
