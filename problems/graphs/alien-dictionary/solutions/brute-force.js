function alienOrder(words) {
  function inOrder(first, second, order) {
    for (let at = 0; at < first.length && at < second.length; at++) {
      if (first[at] !== second[at]) return order.indexOf(first[at]) < order.indexOf(second[at]);
    }
    return first.length <= second.length;
  }

  function complete(order, unused) {
    if (unused === '') {
      return words.every((word, i) => i === 0 || inOrder(words[i - 1], word, order)) ? order : '';
    }
    for (const letter of unused) {
      const found = complete(order + letter, unused.replace(letter, ''));
      if (found !== '') return found;
    }
    return '';
  }

  return complete('', [...new Set(words.join(''))].join(''));
}
