import sys


def main():
    read = sys.stdin.readline
    jobs = [tuple(map(int, read().split())) for _ in range(int(read()))]
    jobs.sort(key=lambda job: job[1])

    # earned[i] is the most that a schedule can earn if it ends with job i.
    earned = []
    for first, _, pay in jobs:
        before = 0
        for (_, last, _), total in zip(jobs, earned):
            if last < first:
                before = max(before, total)
        earned.append(before + pay)
    print(max(earned))


main()
