class WordDictionary:
    def __init__(self) -> None:
        self.words = []

    def addWord(self, word: str) -> None:
        self.words.append(word)

    def search(self, word: str) -> bool:
        return any(
            len(stored) == len(word)
            and all(symbol in (".", letter) for symbol, letter in zip(word, stored))
            for stored in self.words
        )
