function isValid(s) {
  const closerOf = { '(': ')', '[': ']', '{': '}' };
  // The closing brackets that are owed, with the most urgent on top.
  const owed = [];
  for (const bracket of s) {
    if (bracket in closerOf) owed.push(closerOf[bracket]);
    else if (owed.length === 0 || owed.pop() !== bracket) return false;
  }
  return owed.length === 0;
}
