function isAnagram(s, t) {
  if (s.length !== t.length) return false;
  const unused = [...t];
  for (const letter of s) {
    let at = 0;
    while (at < unused.length && unused[at] !== letter) at++;
    if (at === unused.length) return false;
    unused[at] = null;
  }
  return true;
}
