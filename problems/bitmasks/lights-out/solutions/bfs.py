class Solution:
    def minFlips(self, mat: List[List[int]]) -> int:
        lamps = product(range(len(mat)), range(len(mat[0])))
        bits = {lamp: 1 << i for i, lamp in enumerate(lamps)}

        # Pack the panel into one number, and likewise the lamps that each press flips.
        start = sum(bit for (r, c), bit in bits.items() if mat[r][c])
        crosses = []
        for r, c in bits:
            cross = (r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
            crosses.append(sum(bits.get(lamp, 0) for lamp in cross))

        seen = {start}
        queue = deque([(start, 0)])
        while queue:
            lit, presses = queue.popleft()
            if lit == 0:
                return presses
            for cross in crosses:
                flipped = lit ^ cross
                if flipped not in seen:
                    seen.add(flipped)
                    queue.append((flipped, presses + 1))
        return -1
