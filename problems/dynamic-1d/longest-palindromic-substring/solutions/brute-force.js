function longestPalindrome(s) {
  function isPalindrome(left, right) {
    for (; left < right; left++, right--) {
      if (s[left] !== s[right]) return false;
    }
    return true;
  }
  let best = '';
  for (let first = 0; first < s.length; first++) {
    for (let last = first; last < s.length; last++) {
      if (isPalindrome(first, last) && last - first + 1 > best.length)
        best = s.slice(first, last + 1);
    }
  }
  return best;
}
