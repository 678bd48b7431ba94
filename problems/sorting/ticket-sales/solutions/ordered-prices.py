from bisect import bisect_right


def main():
    n, m = map(int, input().split())
    # Place 0 stands for no ticket. Every customer can afford it, and it is never sold.
    prices = [-1, *sorted(map(int, input().split()))]
    # An unsold ticket links to itself, and a sold one to an earlier place.
    link = list(range(n + 1))

    def last_unsold(place):
        while link[place] != place:
            # Halving the path keeps long runs of sold tickets cheap.
            link[place] = link[link[place]]
            place = link[place]
        return place

    answers = []
    for offer in map(int, input().split()):
        place = last_unsold(bisect_right(prices, offer) - 1)
        answers.append(prices[place])
        if place > 0:
            link[place] = place - 1
    print("\n".join(map(str, answers)))


main()
