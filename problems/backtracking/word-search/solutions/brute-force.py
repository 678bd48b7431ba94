class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        rows, cols = len(board), len(board[0])

        def extend(r: int, c: int, path: List[Tuple[int, int]], letters: str) -> bool:
            if not (0 <= r < rows and 0 <= c < cols) or (r, c) in path:
                return False
            letters += board[r][c]
            if len(letters) == len(word):
                return letters == word
            longer = path + [(r, c)]
            steps = ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
            return any(extend(nr, nc, longer, letters) for nr, nc in steps)

        return any(extend(r, c, [], "") for r in range(rows) for c in range(cols))
