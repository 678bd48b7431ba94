function longestPalindrome(s) {
  const isPalindrome = Array.from(s, () => Array(s.length).fill(false));
  let best = '';
  // Each row needs the one below it, so the rows are filled upwards.
  for (let first = s.length - 1; first >= 0; first--) {
    for (let last = first; last < s.length; last++) {
      if (s[first] === s[last] && (last - first < 2 || isPalindrome[first + 1][last - 1])) {
        isPalindrome[first][last] = true;
        if (last - first + 1 > best.length) best = s.slice(first, last + 1);
      }
    }
  }
  return best;
}
