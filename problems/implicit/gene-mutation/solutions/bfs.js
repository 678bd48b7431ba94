function minMutation(startGene, endGene, bank) {
  function oneEditApart(a, b) {
    let differences = 0;
    for (let i = 0; i < a.length; i++) {
      if (a[i] !== b[i]) differences++;
    }
    return differences === 1;
  }

  const seen = new Set([startGene]);
  const queue = [[startGene, 0]];
  while (queue.length > 0) {
    const [gene, edits] = queue.shift();
    if (gene === endGene) return edits;
    for (const next of bank) {
      if (seen.has(next) || !oneEditApart(gene, next)) continue;
      seen.add(next);
      queue.push([next, edits + 1]);
    }
  }
  return -1;
}
