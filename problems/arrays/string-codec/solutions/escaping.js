function encode(strs) {
  // Slashes go first, or those that are put before semicolons would be doubled too.
  return strs.map((word) => word.replaceAll('/', '//').replaceAll(';', '/;') + ';').join('');
}

function decode(s) {
  const strs = [];
  let word = '';
  for (let i = 0; i < s.length; i++) {
    if (s[i] === ';') {
      strs.push(word);
      word = '';
    } else {
      if (s[i] === '/') i++;
      word += s[i];
    }
  }
  return strs;
}
