import sys


def main():
    read = sys.stdin.readline
    answers = []
    for _ in range(int(read())):
        x1, y1, x2, y2, x3, y3 = map(int, read().split())
        ux, uy = x2 - x1, y2 - y1
        vx, vy = x3 - x1, y3 - y1
        cross = ux * vy - uy * vx
        if cross > 0:
            answers.append("LEFT")
        elif cross < 0:
            answers.append("RIGHT")
        else:
            answers.append("TOUCH")
    print("\n".join(answers))


main()
