class Solution:
    def merge(self, intervals: List[List[int]]) -> List[List[int]]:
        merged = []
        for start, end in intervals:
            apart = []
            for piece in merged:
                if max(start, piece[0]) > min(end, piece[1]):
                    apart.append(piece)
                else:
                    start = min(start, piece[0])
                    end = max(end, piece[1])
            merged = apart + [[start, end]]
        return merged
