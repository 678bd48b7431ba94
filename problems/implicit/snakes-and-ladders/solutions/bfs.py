class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        last = len(board) ** 2

        # Unwind the zigzag once, so that the search can work with square numbers alone.
        marks = [None]
        for up, row in enumerate(reversed(board)):
            marks += reversed(row) if up % 2 else row

        seen = {1}
        queue = deque([(1, 0)])
        while queue:
            square, rolls = queue.popleft()
            for landed in range(square + 1, square + 7):
                to = landed if marks[landed] == -1 else marks[landed]
                # A smaller roll meets the last square before a larger one can pass it.
                if to == last:
                    return rolls + 1
                if to not in seen:
                    seen.add(to)
                    queue.append((to, rolls + 1))
        return -1
