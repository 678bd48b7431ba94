/** Arithmetic modulo 10⁹ + 7, on numbers. */
export const MODULUS = 1_000_000_007;

/** A product of two residues passes 2⁵³, so one of them is taken 15 bits at a time. */
export const multiplyMod = (a: number, b: number): number =>
  (((a * (b >> 15)) % MODULUS) * 2 ** 15 + a * (b % 2 ** 15)) % MODULUS;

export function powerMod(base: number, exponent: number): number {
  if (exponent === 0) return 1;
  const half = powerMod(base, Math.floor(exponent / 2));
  const square = multiplyMod(half, half);
  return exponent % 2 === 1 ? multiplyMod(square, base) : square;
}
