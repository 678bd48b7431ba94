/**
 * The hashes of 64-bit CPython, in WebAssembly's text format. Each function gives -1 for an error.
 * They are metered, so each head, local and loop stands on a line as in Binaryen's listing.
 */
import { OFFSETS } from '../judge/languages/python/sandbox/build-facts.ts';

const MODULUS = 'i64.const 0x1fffffffffffffff';

/** Takes a hash off the stack, and gives `other` in place of -1. */
const unlessMinusOne = (other: number): string =>
  `local.tee $x  i64.const ${other}  local.get $x  i64.const -1  i64.ne  select`;

const INT = `
 (func $hashOfInt (param $int i32) (result i64)
  (local $x i64) (local $digits i32)
  local.get $int  i32.load offset=${OFFSETS.size}  i32.const 3  i32.shr_u  local.set $digits
  block $done
   loop $next
    ${`local.get $digits  i32.eqz  br_if $done
    local.get $digits  i32.const 1  i32.sub  local.tee $digits
    i32.const 4  i32.mul  local.get $int  i32.add  i64.load32_u offset=${OFFSETS.digits}
    local.get $x  i64.const 30  i64.shl  ${MODULUS}  i64.and
    local.get $x  i64.const 31  i64.shr_u  i64.or  i64.add
    local.tee $x  ${MODULUS}  i64.sub  local.get $x  local.get $x  ${MODULUS}  i64.ge_u  select
    local.set $x
    `.repeat(2)}
    local.get $digits  br_if $next
   end
  end
  i64.const 1  local.get $int  i64.load32_u offset=${OFFSETS.size}  i64.const 3  i64.and  i64.sub
  local.get $x  i64.mul  ${unlessMinusOne(-2)})`;

/** Of a finite number: its mantissa, rotated within 61 bits by its exponent. */
const FINITE = `
 (func $hashOfFinite (param $value f64) (result i64)
  (local $x i64) (local $bits i64) (local $turn i64)
  local.get $value  i64.reinterpret_f64  local.tee $bits
  i64.const 52  i64.shr_u  i64.const 0x7ff  i64.and  local.set $turn
  local.get $bits  i64.const 0xfffffffffffff  i64.and  local.set $x
  local.get $turn  i64.eqz
  if  i64.const 1  local.set $turn
  else  local.get $x  i64.const 0x10000000000000  i64.or  local.set $x  end
  local.get $turn  i64.const ${18 * 61 - 1075}  i64.add  i64.const 61  i64.rem_u  local.set $turn
  local.get $x  local.get $turn  i64.shl  ${MODULUS}  i64.and
  local.get $x  i64.const 61  local.get $turn  i64.sub  i64.shr_u  i64.or
  local.get $bits  i64.const 63  i64.shr_s  i64.const 1  i64.or  i64.mul  ${unlessMinusOne(-2)})`;

const COMPLEX = `
 (func $hashOfComplex (param $number i32) (result i64)
  (local $x i64)
  local.get $number  local.get $number  f64.load offset=${OFFSETS.real}  call $hashOfDouble
  local.get $number  local.get $number  f64.load offset=${OFFSETS.imaginary}  call $hashOfDouble
  i64.const 1000003  i64.mul  i64.add  ${unlessMinusOne(-2)})`;

const [XX1, XX2, XX5] = [11400714785074694791n, 14029467366897019727n, 2870177450012600261n];

const TUPLE = `
 (func $hashOfItems (param $tuple i32) (result i64)
  (local $x i64) (local $lane i64) (local $at i32)
  i64.const ${XX5}  local.set $x
  block $done
   local.get $tuple  i32.load offset=${OFFSETS.size}  i32.eqz  br_if $done
   loop $next
    local.get $at  i32.const 4  i32.mul  local.get $tuple  i32.add  i32.load offset=${OFFSETS.items}
    call $wideHash  local.tee $lane  i64.const -1  i64.eq  if  i64.const -1  return  end
    local.get $lane  i64.const ${XX2}  i64.mul  local.get $x  i64.add
    i64.const 31  i64.rotl  i64.const ${XX1}  i64.mul  local.set $x
    local.get $at  i32.const 1  i32.add  local.tee $at
    local.get $tuple  i32.load offset=${OFFSETS.size}  i32.lt_u  br_if $next
   end
  end
  local.get $at  i64.extend_i32_u  i64.const ${XX5 ^ 3527539n}  i64.xor
  local.get $x  i64.add  ${unlessMinusOne(1546275796)})`;

/** A slot with no key is empty, and one whose hash is -1 was emptied. */
const SET = `
 (func $hashOfMembers (param $set i32) (result i64)
  (local $x i64) (local $one i64) (local $at i32) (local $slot i32)
   loop $next
    local.get $set  i32.load offset=${OFFSETS.table}  local.get $at  i32.const 8  i32.mul  i32.add
    local.tee $slot  i32.load  i32.const 0  i32.ne
    local.get $slot  i32.load offset=4  i32.const -1  i32.ne  i32.and
    if
     local.get $slot  i32.load  local.get $slot  i32.load offset=4  call $unfold  local.tee $one
     local.get $one  i64.const 16  i64.shl  i64.xor  i64.const 89869747  i64.xor
     i64.const 3644798167  i64.mul  local.get $x  i64.xor  local.set $x
    end
    local.get $at  i32.const 1  i32.add  local.tee $at
    local.get $set  i32.load offset=${OFFSETS.mask}  i32.le_u  br_if $next
   end
  local.get $set  i64.load32_u offset=${OFFSETS.used}  i64.const 1  i64.add
  i64.const 1927868237  i64.mul  local.get $x  i64.xor  local.tee $x
  local.get $x  i64.const 11  i64.shr_u  i64.xor  local.get $x  i64.const 25  i64.shr_u  i64.xor
  i64.const 69069  i64.mul  i64.const 907133923  i64.add  ${unlessMinusOne(590923713)})`;

const rotated = (v: number, by: number): string => `local.get $v${v}  i64.const ${by}  i64.rotl`;

const halfRound = (a: number, b: number, c: number, d: number, s: number, t: number): string => `
    local.get $v${a}  local.get $v${b}  i64.add  local.set $v${a}
    local.get $v${c}  local.get $v${d}  i64.add  local.set $v${c}
    ${rotated(b, s)}  local.get $v${a}  i64.xor  local.set $v${b}
    ${rotated(d, t)}  local.get $v${c}  i64.xor  local.set $v${d}
    ${rotated(a, 32)}  local.set $v${a}`;

const ROUND = halfRound(0, 1, 2, 3, 13, 16) + halfRound(2, 1, 0, 3, 17, 21);

/** Takes a word off the stack. */
const ABSORB = `
    local.tee $x  local.get $v3  i64.xor  local.set $v3  ${ROUND}
    local.get $x  local.get $v0  i64.xor  local.set $v0`;

/** SipHash-1-3 with a key of zeros, as under PYTHONHASHSEED=0. */
const BYTES = `
 (func $hashOfBytes (param $at i32) (param $size i32) (result i64)
  (local $x i64) (local $v0 i64) (local $v1 i64) (local $v2 i64) (local $v3 i64) (local $left i32)
  local.get $size  local.tee $left  i32.eqz  if  i64.const 0  return  end
  i64.const 0x736f6d6570736575  local.set $v0  i64.const 0x646f72616e646f6d  local.set $v1
  i64.const 0x6c7967656e657261  local.set $v2  i64.const 0x7465646279746573  local.set $v3
  block $tail
   loop $next
    ${`local.get $left  i32.const 8  i32.lt_u  br_if $tail
    local.get $at  i64.load  ${ABSORB}
    local.get $at  i32.const 8  i32.add  local.set $at
    local.get $left  i32.const 8  i32.sub  local.set $left
    `.repeat(2)}
    br $next
   end
  end
  i64.const -1  local.get $left  i64.extend_i32_u  i64.const 8  i64.mul  i64.shl  i64.const -1  i64.xor
  local.get $at  i64.load  i64.and
  local.get $size  i64.extend_i32_u  i64.const 56  i64.shl  i64.or  ${ABSORB}
  local.get $v2  i64.const 0xff  i64.xor  local.set $v2  ${ROUND.repeat(3)}
  local.get $v0  local.get $v1  i64.xor  local.get $v2  i64.xor  local.get $v3  i64.xor
  ${unlessMinusOne(-2)})`;

export const HASH_VALUES = [INT, FINITE, COMPLEX, TUPLE, SET, BYTES].join('');

/** Tuples and sets may be nested to any depth. */
export const RECURSIVE_HASHES = ['$hashOfItems', '$hashOfMembers'];
