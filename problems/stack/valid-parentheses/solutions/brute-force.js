function isValid(s) {
  while (true) {
    const shorter = s.replaceAll('()', '').replaceAll('[]', '').replaceAll('{}', '');
    if (shorter.length === s.length) return s === '';
    s = shorter;
  }
}
