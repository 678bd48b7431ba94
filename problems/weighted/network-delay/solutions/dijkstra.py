class Solution:
    def networkDelayTime(self, times: List[List[int]], n: int, k: int) -> int:
        flights = defaultdict(list)
        for village, to, minutes in times:
            flights[village].append((to, minutes))

        heard = set()
        arrivals = [(0, k)]
        while arrivals:
            time, village = heappop(arrivals)
            # Only the first pigeon to land brings news.
            if village in heard:
                continue
            heard.add(village)
            if len(heard) == n:
                return time
            for to, minutes in flights[village]:
                if to not in heard:
                    heappush(arrivals, (time + minutes, to))
        return -1
