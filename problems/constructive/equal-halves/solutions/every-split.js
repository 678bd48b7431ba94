const n = Number(require('fs').readFileSync(0, 'utf8'));
const pans = [[], []];

// Places the weights from this one up. The first pan is ahead by `lead`.
function balance(weight, lead) {
  if (weight > n) return lead === 0;
  // Both sides, for every weight.
  for (const pan of pans) {
    pan.push(weight);
    if (balance(weight + 1, pan === pans[0] ? lead + weight : lead - weight)) return true;
    pan.pop();
  }
  return false;
}

if (balance(1, 0)) {
  console.log('YES');
  for (const pan of pans) console.log(`${pan.length}\n${pan.join(' ')}`);
} else {
  console.log('NO');
}
