/**
 * People floor `Math.log(a) / Math.log(b)`, so the last digit decides answers. QuickJS's C library rounds
 * it otherwise than V8, which takes fdlibm's steps. These are those steps, with its constants.
 */
import { replaceMethods } from './replace.ts';

const { log: engineLog, log10: engineLog10, exp: engineExp, abs, trunc } = Math;

const LN2 = { high: 0.6931471803691238, low: 1.9082149292705877e-10 };
const LOG10_2 = { high: 0.30102999566361177, low: 3.694239077158931e-13 };

const double = new Float64Array(1);
/** WebAssembly is little-endian, so the second word has the sign and the exponent. */
const words = new Int32Array(double.buffer);

/** The exponent of a positive number, whose bits are left in `words`. */
function exponentOf(x: number): number {
  const isSubnormal = x < 2.2250738585072014e-308;
  double[0] = isSubnormal ? x * 18014398509481984 : x;
  return (words[1] >> 20) - (isSubnormal ? 1077 : 1023);
}

function log(given: number): number {
  const x = +given;
  if (!(x > 0 && x < Infinity)) return engineLog(x);
  // x is 2^k (1 + f), where 1 + f lies within a factor of √2 of 1.
  let k = exponentOf(x);
  const top = words[1] & 0xfffff;
  const carry = (top + 0x95f64) & 0x100000;
  words[1] = top | (carry ^ 0x3ff00000);
  k += carry >> 20;
  const f = double[0] - 1;
  const high = k * LN2.high;
  const low = k * LN2.low;
  if ((0xfffff & (2 + top)) < 3) return high - (f * f * (0.5 - f * (1 / 3)) - low - f);

  const s = f / (2 + f);
  const z = s * s;
  const w = z * z;
  const rest =
    z *
      (0.6666666666666735 +
        w * (0.2857142874366239 + w * (0.1818357216161805 + w * 0.14798198605116586))) +
    w * (0.3999999999940942 + w * (0.22222198432149784 + w * 0.15313837699209373));
  if (top < 0x6147a || top > 0x6b851) return high - (s * (f - rest) - low - f);
  const halfSquare = 0.5 * f * f;
  return high - (halfSquare - (s * (halfSquare + rest) + low) - f);
}

function log10(given: number): number {
  const x = +given;
  if (!(x > 0 && x < Infinity)) return engineLog10(x);
  const exponent = exponentOf(x);
  const isBelowOne = exponent < 0 ? 1 : 0;
  words[1] = (words[1] & 0xfffff) | ((0x3ff - isBelowOne) << 20);
  const k = exponent + isBelowOne;
  return k * LOG10_2.low + 0.4342944819032518 * log(double[0]) + k * LOG10_2.high;
}

function exp(given: number): number {
  const x = +given;
  if (x === 1) return Math.E;
  if (!(abs(x) < 708 && abs(x) > 4e-9)) return engineExp(x);
  // x is k ln 2 + r, where r is within half of ln 2 of 0.
  const k = abs(x) < 0.3465735912322998 ? 0 : trunc(Math.LOG2E * x + (x < 0 ? -0.5 : 0.5));
  const high = x - k * LN2.high;
  const low = k * LN2.low;
  const r = high - low;
  const t = r * r;
  const c =
    r -
    t *
      (0.16666666666666602 +
        t *
          (-0.0027777777777015593 +
            t * (6.613756321437934e-5 + t * (-1.6533902205465252e-6 + t * 4.1381367970572385e-8))));
  if (k === 0) return 1 - ((r * c) / (c - 2) - r);
  words[0] = 0;
  words[1] = (0x3ff + k) << 20;
  return (1 - (low - (r * c) / (2 - c) - high)) * double[0];
}

export default replaceMethods([Math, { log, log10, exp }]);
