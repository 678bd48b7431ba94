function longestCommonSubsequence(text1, text2) {
  function longest(i, j) {
    if (i === 0 || j === 0) return 0;
    if (text1[i - 1] === text2[j - 1]) return longest(i - 1, j - 1) + 1;
    return Math.max(longest(i - 1, j), longest(i, j - 1));
  }
  return longest(text1.length, text2.length);
}
