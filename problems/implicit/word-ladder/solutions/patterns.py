def patterns_of(word):
    return [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        matching = defaultdict(list)
        for word in wordList:
            for pattern in patterns_of(word):
                matching[pattern].append(word)

        seen = {beginWord}
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for pattern in patterns_of(word):
                # All its words are about to be seen, so the pattern will have no more to give.
                for other in matching.pop(pattern, []):
                    if other not in seen:
                        seen.add(other)
                        queue.append((other, length + 1))
        return 0
