class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        rows, cols = len(board), len(board[0])

        def spells(word: str, i: int, r: int, c: int) -> bool:
            if i == len(word):
                return True
            if not (0 <= r < rows and 0 <= c < cols) or board[r][c] != word[i]:
                return False
            board[r][c] = "#"
            found = (
                spells(word, i + 1, r + 1, c)
                or spells(word, i + 1, r - 1, c)
                or spells(word, i + 1, r, c + 1)
                or spells(word, i + 1, r, c - 1)
            )
            board[r][c] = word[i]
            return found

        return [
            word
            for word in words
            if any(spells(word, 0, r, c) for r in range(rows) for c in range(cols))
        ]
