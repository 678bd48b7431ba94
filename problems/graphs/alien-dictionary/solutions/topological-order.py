class Solution:
    def alienOrder(self, words: List[str]) -> str:
        later = {letter: [] for word in words for letter in word}
        waiting = {letter: 0 for letter in later}

        for first, second in zip(words, words[1:]):
            if second.startswith(first):
                continue
            if first.startswith(second):
                return ""
            # Only the first difference says anything.
            before, after = next((a, b) for a, b in zip(first, second) if a != b)
            later[before].append(after)
            waiting[after] += 1

        order = [letter for letter in later if waiting[letter] == 0]
        for letter in order:
            for after in later[letter]:
                waiting[after] -= 1
                if waiting[after] == 0:
                    order.append(after)
        # Any letter that is left out waits on a cycle.
        return "".join(order) if len(order) == len(later) else ""
