class Codec:
    def encode(self, strs: List[str]) -> str:
        return "".join(f"{len(word)}#{word}" for word in strs)

    def decode(self, s: str) -> List[str]:
        strs = []
        at = 0
        while at < len(s):
            # A length starts here, so the next # is its end, and not a part of some string.
            mark = s.index("#", at)
            length = int(s[at:mark])
            at = mark + 1 + length
            strs.append(s[mark + 1 : at])
        return strs
