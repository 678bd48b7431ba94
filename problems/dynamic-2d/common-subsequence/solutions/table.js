function longestCommonSubsequence(text1, text2) {
  // table[i][j] is the answer for the first i letters of text1 and the first j of text2.
  const table = Array.from({ length: text1.length + 1 }, () => Array(text2.length + 1).fill(0));
  for (let i = 1; i <= text1.length; i++) {
    for (let j = 1; j <= text2.length; j++) {
      if (text1[i - 1] === text2[j - 1]) table[i][j] = table[i - 1][j - 1] + 1;
      else table[i][j] = Math.max(table[i - 1][j], table[i][j - 1]);
    }
  }
  return table[text1.length][text2.length];
}
