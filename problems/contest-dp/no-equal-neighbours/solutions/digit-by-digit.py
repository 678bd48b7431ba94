from functools import cache


def count_up_to(bound):
    if bound < 0:
        return 0
    digits = list(map(int, str(bound)))

    # The ways to fill the places from this one on. A tight number equals the bound so far.
    # `previous` is None while there have been only leading zeros.
    @cache
    def ways(place, previous, is_tight):
        if place == len(digits):
            return 1
        most = digits[place] if is_tight else 9
        count = 0
        for digit in range(most + 1):
            if digit != previous:
                is_padding = previous is None and digit == 0
                count += ways(place + 1, None if is_padding else digit, is_tight and digit == most)
        return count

    return ways(0, None, True)


a, b = map(int, input().split())
print(count_up_to(b) - count_up_to(a - 1))
