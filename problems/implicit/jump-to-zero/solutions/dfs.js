function canReach(arr, start) {
  const seen = new Set();

  function findsZero(at) {
    // A board that was seen has either failed already or is still being tried.
    if (at < 0 || at >= arr.length || seen.has(at)) return false;
    seen.add(at);
    return arr[at] === 0 || findsZero(at + arr[at]) || findsZero(at - arr[at]);
  }

  return findsZero(start);
}
