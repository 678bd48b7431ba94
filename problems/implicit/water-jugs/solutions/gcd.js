function canMeasureWater(x, y, target) {
  const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));
  return target <= x + y && target % gcd(x, y) === 0;
}
