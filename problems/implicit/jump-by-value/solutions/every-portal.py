class Solution:
    def minJumps(self, arr: List[int]) -> int:
        rooms_with = defaultdict(list)
        for room, code in enumerate(arr):
            rooms_with[code].append(room)

        moves = {0: 0}
        queue = deque([0])
        while queue:
            room = queue.popleft()
            if room == len(arr) - 1:
                return moves[room]
            # Every room with this code reads the whole list, though only the first gains by it.
            for next_room in room - 1, room + 1, *rooms_with[arr[room]]:
                if next_room >= 0 and next_room not in moves:
                    moves[next_room] = moves[room] + 1
                    queue.append(next_room)
