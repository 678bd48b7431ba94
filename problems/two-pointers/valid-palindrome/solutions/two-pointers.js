function isPalindrome(s) {
  const counts = (char) => (char >= 'a' && char <= 'z') || (char >= '0' && char <= '9');
  let left = 0;
  let right = s.length - 1;
  while (left < right) {
    const a = s[left].toLowerCase();
    const b = s[right].toLowerCase();
    if (!counts(a)) {
      left++;
    } else if (!counts(b)) {
      right--;
    } else {
      if (a !== b) return false;
      left++;
      right--;
    }
  }
  return true;
}
