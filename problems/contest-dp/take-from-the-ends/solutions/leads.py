def main():
    n = int(input())
    cards = list(map(int, input().split()))

    # lead[left] is how far ahead the player to move ends, on `length` cards from `left` on.
    lead = cards[:]
    for length in range(2, n + 1):
        for left in range(n - length + 1):
            right = left + length - 1
            lead[left] = max(cards[left] - lead[left + 1], cards[right] - lead[left])

    # The scores add up to the total, and differ by the lead.
    print((sum(cards) + lead[0]) // 2)


main()
