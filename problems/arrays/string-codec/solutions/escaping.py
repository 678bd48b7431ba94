class Codec:
    def encode(self, strs: List[str]) -> str:
        # Slashes go first, or those that are put before semicolons would be doubled too.
        return "".join(word.replace("/", "//").replace(";", "/;") + ";" for word in strs)

    def decode(self, s: str) -> List[str]:
        strs = []
        word = []
        chars = iter(s)
        for char in chars:
            if char == ";":
                strs.append("".join(word))
                word = []
            else:
                word.append(next(chars) if char == "/" else char)
        return strs
