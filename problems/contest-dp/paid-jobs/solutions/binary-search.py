import sys
from bisect import bisect_left


def main():
    read = sys.stdin.readline
    jobs = [tuple(map(int, read().split())) for _ in range(int(read()))]
    jobs.sort(key=lambda job: job[1])
    last_days = [last for _, last, _ in jobs]

    # best[k] is the most that the first k jobs can earn.
    best = [0]
    for first, _, pay in jobs:
        ended = bisect_left(last_days, first)
        best.append(max(best[-1], best[ended] + pay))
    print(best[-1])


main()
