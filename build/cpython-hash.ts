/**
 * Gives a 32-bit CPython the hashes of a 64-bit one, so that `hash` seldom collides and sets have
 * their usual order. Objects, dicts and sets have room for 32 bits, so they keep a fold of the wide
 * hash. Where the rest is wanted, it is recalled from a small cache, or computed again.
 *
 * The top two bits of a fold say how much it tells:
 * - 00 or 11: the whole hash, which is small.
 * - 10: its low 30 bits.
 * - 01: nothing. The hash may be a plain number such as `x << 32`, so its bits were mixed for dicts.
 */
import {
  HASH_CACHE,
  HASH_FUNCTIONS,
  OFFSETS,
  PROBES,
} from '../judge/languages/python/sandbox/build-facts.ts';
import { addDefinitions, atStartOf, type NameOf, type Rewrite, tableOf, within } from './meter.ts';

const { int, float, complex, tuple, frozenset, str, bytes, memoryview, none, decimal, ofClass } =
  HASH_FUNCTIONS.slots;

const isSmall = (fold: string): string =>
  `local.get ${fold}  i32.const 0x40000000  i32.add  i32.const 0  i32.ge_s`;

const FOLDING = `
  (func $fold (param $wide i64) (result i32)
    local.get $wide  i64.extend32_s  local.get $wide  i64.eq
    if  local.get $wide  i32.wrap_i64  return  end
    local.get $wide  i64.const ${2n ** 61n}  i64.add  i64.const ${2n ** 62n}  i64.lt_u
    if
      local.get $wide  i64.const 0x9e3779b97f4a7c15  i64.mul  i64.const 34  i64.shr_u
      i32.wrap_i64  i32.const 0x40000000  i32.or  return
    end
    local.get $wide  i32.wrap_i64  i32.const 0x3fffffff  i32.and  i32.const 0x80000000  i32.or)

  ;; What a set's probe takes of the wide hash, once it is shifted.
  (func $hashBits (param $shift i32) (param $key i32) (param $fold i32) (param $mask i32) (result i32)
    local.get $shift  i32.const 64  i32.ge_u  if  i32.const 0  return  end
    ${isSmall('$fold')}
    local.get $fold  i32.const 0  i32.lt_s
    local.get $mask  i32.clz  local.get $shift  i32.const 2  i32.add  i32.ge_u  i32.and  i32.or
    if (result i64)  local.get $fold  i64.extend_i32_s
    else  local.get $key  local.get $fold  call $unfold  end
    local.get $shift  i64.extend_i32_u  i64.shr_u  i32.wrap_i64)`;

const ENTRY = `local.get $address  i32.const 0x9e3779b1  i32.mul
  i32.const ${32 - HASH_CACHE.bits}  i32.shr_u  i32.const ${HASH_CACHE.entryBytes}  i32.mul
  i32.const ${HASH_CACHE.start}  i32.add  local.tee $entry`;

/** Each hash of a kind that is cached is noted, so an entry is never of an earlier object at its address. */
const CACHE = `
  (func $note (param $wide i64) (param $address i32) (result i64) (local $entry i32)
    ${ENTRY}  local.get $address  i32.store
    local.get $entry  local.get $wide  i64.store offset=8  local.get $wide)

  (func $recall (param $address i32) (param $fold i32) (result i64) (local $entry i32)
    local.get $fold  i32.const -1  i32.eq  if  i64.const -1  return  end
    ${ENTRY}  i64.load offset=8  i64.const -1
    local.get $entry  i32.load  local.get $address  i32.eq
    local.get $entry  i64.load offset=8  call $fold  local.get $fold  i32.eq  i32.and  select)`;

/** For a kind of object that keeps its fold at `offset`. */
const cached = (name: string, offset: number, address: string, compute: string): string => `
  (func ${name} (param $object i32) (result i64) (local $wide i64) (local $address i32)
    ${address}  local.tee $address  local.get $object  i32.load offset=${offset}  call $recall
    local.tee $wide  i64.const -1  i64.ne  if  local.get $wide  return  end
    local.get $object  local.get $address  ${compute}  local.get $address  call $note
    local.tee $wide  call $fold  i32.store offset=${offset}  local.get $wide)`;

const field = (offset: number): string => `local.get $object  i32.load offset=${offset}`;
const hasFlag = (flag: number): string => `${field(OFFSETS.state)}  i32.const ${flag}  i32.and`;

/** A compact string's characters follow its head, which is shorter if they are ASCII. */
const CHARACTERS = `${hasFlag(32)}
  if (result i32)  local.get $object  i32.const 20  i32.const 28  ${hasFlag(64)}  select  i32.add
  else  ${field(28)}  end`;

const KINDS = [
  cached('$wideOfTuple', OFFSETS.hash, 'local.get $object', 'call $hashOfItems'),
  cached('$wideOfFrozenset', OFFSETS.setHash, 'local.get $object', 'call $hashOfMembers'),
  cached(
    '$wideOfStr',
    OFFSETS.hash,
    CHARACTERS,
    `${field(OFFSETS.size)}  ${hasFlag(28)}  i32.const 2  i32.shr_u  i32.mul  call $hashOfBytes`,
  ),
  cached(
    '$wideOfBytes',
    OFFSETS.hash,
    `local.get $object  i32.const ${OFFSETS.items}  i32.add`,
    `${field(OFFSETS.size)}  call $hashOfBytes`,
  ),
].join('');

/** How to get the wide hash of an object on the stack, by the function in its type's slot. */
const WIDE = {
  [int]: 'call $hashOfInt',
  [tuple]: 'call $wideOfTuple',
  [str]: 'call $wideOfStr',
  [ofClass]: 'call $wideOfInstance',
  [float]: 'call $wideOfFloat',
  [complex]: 'call $hashOfComplex',
  [frozenset]: 'call $wideOfFrozenset',
  [bytes]: 'call $wideOfBytes',
  [memoryview]: 'call $wideOfView',
  [none]: 'drop  i64.const 0xfca86420',
  // guest/frontier/shims.py gives it a `__hash__`.
  [decimal]: 'call $wideOfInstance',
};

function dispatch(listing: string, nameOf: NameOf): string {
  const table = tableOf(listing);
  const call = (exported: string) => `call ${nameOf(exported)}`;
  // A function may stand in the table more than once.
  const isSlot = (name: string) =>
    table
      .flatMap((one, at) => (one === name ? `local.get $slot  i32.const ${at}  i32.eq` : []))
      .reduce((either, or) => `${either}  ${or}  i32.or`);
  const slot = `${field(OFFSETS.type)}  i32.load offset=${OFFSETS.hashSlot}`;
  const cases = Object.entries(WIDE).map(
    ([name, code]) => `${isSlot(name)}  if  local.get $object  ${code}  return  end`,
  );
  return `
  (func $wideHash (param $object i32) (result i64)  local.get $object  ${slot}  call $wideBySlot)

  (func $wideBySlot (param $object i32) (param $slot i32) (result i64)
    ${cases.join('\n')}
    local.get $slot
    if (result i32)  local.get $object  local.get $slot  call_indirect $0 (param i32) (result i32)
    else  local.get $object  ${call('PyObject_Hash')}  end
    i64.extend_i32_s)

  ;; A key that has changed since it was hashed has only its fold.
  (func $unfold (param $object i32) (param $fold i32) (result i64) (local $wide i64) (local $slot i32)
    block $folded
      ${isSmall('$fold')}  br_if $folded
      ${slot}  local.set $slot  ${isSlot(ofClass)}
      if
        local.get $object  local.get $fold  call $recall
        local.tee $wide  i64.const -1  i64.ne  if  local.get $wide  return  end
      end
      ${isSlot(nameOf('PyObject_HashNotImplemented'))}
      if (result i32)  ${field(OFFSETS.type)}  global.get ${nameOf('PySet_Type')}  ${call('PyType_IsSubtype')}
      else  i32.const 0  end
      if (result i64)  local.get $object  call $hashOfMembers
      else  local.get $object  call $wideHash  end
      local.tee $wide  call $fold  local.get $fold  i32.eq  if  local.get $wide  return  end
      ${call('PyErr_Clear')}
    end
    local.get $fold  i64.extend_i32_s)

  (func $hashOfDouble (param $object i32) (param $value f64) (result i64)
    local.get $value  f64.abs  f64.const inf  f64.lt  if  local.get $value  call $hashOfFinite  return  end
    local.get $object  local.get $value  ${call('_Py_HashDouble')}  i64.extend_i32_s)

  (func $wideOfFloat (param $object i32) (result i64)
    local.get $object  local.get $object  f64.load offset=${OFFSETS.real}  call $hashOfDouble)

  (func $wideOfView (param $object i32) (result i64) (local $copy i32)
    local.get $object  call ${memoryview}  i32.const -1  i32.eq  if  i64.const -1  return  end
    local.get $object  ${call('PyBytes_FromObject')}  local.tee $copy  i32.eqz  if  i64.const -1  return  end
    local.get $copy  call $wideOfBytes  local.get $copy  ${call('Py_DecRef')})

  (func $wideOfInstance (param $object i32) (result i64)
    local.get $object  local.get $object  call ${ofClass}  call $recall)

  ;; Takes what a __hash__ returned.
  (func $foldResult (param $int i32) (param $object i32) (result i32) (local $wide i64)
    local.get $int  ${call('PyLong_AsLongLong')}  local.tee $wide  i64.const -1  i64.eq
    if  ${call('PyErr_Clear')}  local.get $int  call $hashOfInt  local.set $wide  end
    local.get $wide  local.get $object  call $note  call $fold)

  (func $intOfHash (param $wide i64) (result i32)
    local.get $wide  i64.const -1  i64.eq  if  i32.const 0  return  end
    local.get $wide  ${call('PyLong_FromInt64')})`;
}

const local = (index: number): string => `\\$${index}\\b`;

/** A probe's `perturb` now counts the bits that it has shifted out. */
function probing({ inside, key, hash, mask, perturb }: (typeof PROBES)[number]): Rewrite {
  const bits = `local.get $${key}  local.get $${hash}  local.get $${mask}  call $hashBits`;
  const [set, get, tee] = ['set', 'get', 'tee'].map((verb) => `local.${verb} ${local(perturb)}`);
  return within(inside, [
    [new RegExp(`local.get ${local(hash)}(?=\\s+i32.and)`), () => `i32.const 0  ${bits}`],
    [new RegExp(`(?<=${local(hash)}\\s+)${set}`), (store) => `drop  i32.const 0  ${store}`],
    [
      new RegExp(`${get}\\s+i32.const 5\\s+i32.shr_u\\s+${tee}`),
      (step) => `${step.replace('shr_u', 'add')}  ${bits}`,
    ],
  ]);
}

/** These come after the metering: they only lead to cpython-hash-values.ts, and cost no gas. */
export function wideHashes(listing: string, nameOf: NameOf): Rewrite[] {
  const { builtin, slotWrapper, lookUp, lookUpsOfSets } = HASH_FUNCTIONS;
  const folding = (slot: string, when = 'i32.const 1') =>
    atStartOf(slot, `\n${when}  if  local.get $0  ${WIDE[slot]}  call $fold  return  end`);
  const load = (offset: number) => `local.get $0  i32.load offset=${offset}`;
  const lacksHash = (offset: number) => `${load(offset)}  i32.const -1  i32.eq`;
  return [
    ...[float, complex, none, decimal].map((slot) => folding(slot)),
    // An int of one digit is its own hash.
    folding(int, `${load(OFFSETS.size)}  i32.const 16  i32.ge_u`),
    // The empty tuple comes with a 32-bit hash.
    folding(tuple, `${lacksHash(OFFSETS.hash)}  ${load(OFFSETS.size)}  i32.eqz  i32.or`),
    folding(frozenset, lacksHash(OFFSETS.setHash)),
    atStartOf(
      nameOf('Py_HashBuffer'),
      '\nlocal.get $0  local.get $1  call $hashOfBytes  local.get $0  call $note  call $fold  return',
    ),
    atStartOf(builtin, '\nlocal.get $1  call $wideHash  call $intOfHash  return'),
    atStartOf(
      slotWrapper,
      `\nlocal.get $1  i32.load offset=${OFFSETS.size}  i32.eqz
       if  local.get $0  local.get $2  call $wideBySlot  call $intOfHash  return  end`,
    ),
    within(ofClass, [
      [`call ${nameOf('PyLong_AsSsize_t')}\n`, () => 'local.get $0  call $foldResult\n'],
    ]),
    ...lookUpsOfSets.map((name) =>
      within(name, [
        [
          `call ${lookUp}\n`,
          (call) => `drop  local.get $1  call $hashOfMembers  call $fold  ${call}`,
        ],
      ]),
    ),
    ...PROBES.map(probing),
    addDefinitions(FOLDING + CACHE + KINDS + dispatch(listing, nameOf)),
  ];
}
