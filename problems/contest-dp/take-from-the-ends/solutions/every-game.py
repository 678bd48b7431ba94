n = int(input())
cards = list(map(int, input().split()))


def lead(left, right):
    """How far ahead the player to move ends, on the cards from left to right."""
    if left == right:
        return cards[left]
    return max(cards[left] - lead(left + 1, right), cards[right] - lead(left, right - 1))


print((sum(cards) + lead(0, n - 1)) // 2)
