class Solution:
    def groupAnagrams(self, strs: List[str]) -> List[List[str]]:
        groups = []
        for word in strs:
            letters = Counter(word)
            for other, words in groups:
                if other == letters:
                    words.append(word)
                    break
            else:
                groups.append((letters, [word]))
        return [words for _, words in groups]
