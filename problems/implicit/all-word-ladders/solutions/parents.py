class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        unused = set(wordList)
        # For each word reached, all its neighbours in the level before.
        parents = {}

        level = [beginWord]
        while level and endWord not in parents:
            # Words are used up a whole level at a time, so that each can gain several parents.
            unused.difference_update(level)
            found = defaultdict(list)
            for word in level:
                for i in range(len(word)):
                    before, after = word[:i], word[i + 1 :]
                    for letter in ascii_lowercase:
                        changed = before + letter + after
                        if changed in unused:
                            found[changed].append(word)
            parents.update(found)
            level = list(found)

        def ladders_to(word):
            if word == beginWord:
                return [[word]]
            return [ladder + [word] for parent in parents[word] for ladder in ladders_to(parent)]

        return ladders_to(endWord) if endWord in parents else []
