class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        rows, cols = len(board), len(board[0])

        def spells(r: int, c: int, i: int) -> bool:
            """Whether the word from index i onward can be traced, starting at this cell."""
            if i == len(word):
                return True
            if not (0 <= r < rows and 0 <= c < cols) or board[r][c] != word[i]:
                return False
            # No word holds a "#", so the path cannot come back here.
            board[r][c] = "#"
            found = (
                spells(r + 1, c, i + 1)
                or spells(r - 1, c, i + 1)
                or spells(r, c + 1, i + 1)
                or spells(r, c - 1, i + 1)
            )
            board[r][c] = word[i]
            return found

        return any(spells(r, c, 0) for r in range(rows) for c in range(cols))
