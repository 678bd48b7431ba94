const MODULUS = 1_000_000_007;

function ways(total) {
  if (total === 0) return 1;
  let count = 0;
  for (let face = 1; face <= 6 && face <= total; face++) count += ways(total - face);
  return count % MODULUS;
}

console.log(ways(Number(require('fs').readFileSync(0, 'utf8'))));
