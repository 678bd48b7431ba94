class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts = defaultdict(int)
        most = left = best = 0
        for right, letter in enumerate(s):
            counts[letter] += 1
            # It is never lowered, since only a higher count can give a longer run.
            most = max(most, counts[letter])
            while right - left + 1 - most > k:
                counts[s[left]] -= 1
                left += 1
            best = max(best, right - left + 1)
        return best
