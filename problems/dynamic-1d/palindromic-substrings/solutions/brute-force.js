function countSubstrings(s) {
  function isPalindrome(left, right) {
    for (; left < right; left++, right--) {
      if (s[left] !== s[right]) return false;
    }
    return true;
  }
  let count = 0;
  for (let first = 0; first < s.length; first++) {
    for (let last = first; last < s.length; last++) {
      if (isPalindrome(first, last)) count++;
    }
  }
  return count;
}
