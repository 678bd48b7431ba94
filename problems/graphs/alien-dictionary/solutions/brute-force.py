class Solution:
    def alienOrder(self, words: List[str]) -> str:
        def in_order(first: str, second: str, order: Tuple[str, ...]) -> bool:
            for a, b in zip(first, second):
                if a != b:
                    return order.index(a) < order.index(b)
            return len(first) <= len(second)

        for order in permutations(sorted(set("".join(words)))):
            if all(in_order(first, second, order) for first, second in zip(words, words[1:])):
                return "".join(order)
        return ""
