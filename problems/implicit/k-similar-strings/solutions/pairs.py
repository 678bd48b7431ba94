def wrong_places(pairs):
    """Sorted, since their order does not matter, and as a tuple, so that they can be cached."""
    return tuple(sorted((has, wants) for has, wants in pairs if has != wants))


class Solution:
    def kSimilarity(self, s1: str, s2: str) -> int:
        # Each pair is a wrong place: the letter that it has, and then the letter that it wants.
        @cache
        def fewest(pairs):
            if not pairs:
                return 0
            (has, wants), *rest = pairs
            best = inf
            for i, (other_has, other_wants) in enumerate(rest):
                if other_has == wants:
                    # The swap puts the first place right, and hands its letter to the other.
                    swapped = [*rest[:i], (has, other_wants), *rest[i + 1 :]]
                    best = min(best, 1 + fewest(wrong_places(swapped)))
            return best

        return fewest(wrong_places(zip(s1, s2)))
