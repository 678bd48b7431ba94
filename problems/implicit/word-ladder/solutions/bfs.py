class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        # A word leaves this set when it joins the queue, so none is queued twice.
        unused = set(wordList) - {beginWord}
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for i in range(len(word)):
                before, after = word[:i], word[i + 1 :]
                for letter in ascii_lowercase:
                    changed = before + letter + after
                    if changed in unused:
                        unused.remove(changed)
                        queue.append((changed, length + 1))
        return 0
