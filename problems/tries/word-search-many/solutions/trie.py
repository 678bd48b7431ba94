class TrieNode:
    def __init__(self) -> None:
        self.children = {}
        self.word = None


class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        root = TrieNode()
        for word in words:
            node = root
            for letter in word:
                if letter not in node.children:
                    node.children[letter] = TrieNode()
                node = node.children[letter]
            node.word = word

        rows, cols = len(board), len(board[0])
        found = []

        def explore(r: int, c: int, parent: TrieNode) -> None:
            if not (0 <= r < rows and 0 <= c < cols):
                return
            letter = board[r][c]
            node = parent.children.get(letter)
            if node is None:
                return
            if node.word is not None:
                found.append(node.word)
            # Another path may spell the same word.
            node.word = None
            # No word holds a "#", so the path cannot come back here.
            board[r][c] = "#"
            explore(r + 1, c, node)
            explore(r - 1, c, node)
            explore(r, c + 1, node)
            explore(r, c - 1, node)
            board[r][c] = letter

        for r in range(rows):
            for c in range(cols):
                explore(r, c, root)
        return found
