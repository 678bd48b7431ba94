class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        unused = set(wordList)
        # For each word reached, all its neighbours in the level after.
        children = defaultdict(list)

        level = {beginWord}
        while level and endWord not in level:
            unused -= level
            for word in level:
                for i, letter in product(range(len(word)), ascii_lowercase):
                    changed = word[:i] + letter + word[i + 1 :]
                    if changed in unused:
                        children[word].append(changed)
            level = {child for word in level for child in children[word]}

        ladders = []

        def extend(ladder):
            if ladder[-1] == endWord:
                ladders.append(ladder)
            # Going forwards, billions of part-built ladders may turn out to be dead ends.
            for child in children[ladder[-1]]:
                extend(ladder + [child])

        extend([beginWord])
        return ladders
