function longestPalindrome(s) {
  let best = '';
  function grow(left, right) {
    while (left >= 0 && right < s.length && s[left] === s[right]) {
      left--;
      right++;
    }
    // Both ends have gone one step too far.
    const found = s.slice(left + 1, right);
    if (found.length > best.length) best = found;
  }
  for (let i = 0; i < s.length; i++) {
    grow(i, i);
    grow(i, i + 1);
  }
  return best;
}
