import { replaceMethods } from './replace.ts';

const { asIntN } = BigInt;

/** QuickJS's own leaves some results negative. */
function asUintN(bits: number, value: bigint): bigint {
  const signed = asIntN(bits, value);
  return signed < 0n ? signed + (1n << BigInt(Math.trunc(bits))) : signed;
}

export default replaceMethods([BigInt, { asUintN }]);
