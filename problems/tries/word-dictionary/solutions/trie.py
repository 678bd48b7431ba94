class TrieNode:
    def __init__(self) -> None:
        self.children = {}
        self.is_word = False


class WordDictionary:
    def __init__(self) -> None:
        self.root = TrieNode()

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = TrieNode()
            node = node.children[letter]
        node.is_word = True

    def search(self, word: str) -> bool:
        def matches(node: TrieNode, i: int) -> bool:
            """Whether the pattern from index i onward leads from this node to the end of a word."""
            if i == len(word):
                return node.is_word
            if word[i] != ".":
                return word[i] in node.children and matches(node.children[word[i]], i + 1)
            return any(matches(child, i + 1) for child in node.children.values())

        return matches(self.root, 0)
