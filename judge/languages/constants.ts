/** Reads the constants of a source. The grammars name these nodes alike, so one reader serves all. */
import type { Walk } from './walk.ts';

/** Each list is in the order of the source, without repeats. */
export interface Constants {
  /** Folded, so that `10**9+7` is one number. The limits of the integer types that it names are here too. */
  numbers: number[];
  strings: string[];
  /** What it compares with or counts down from, as a cap on its steps would be. */
  bounds: number[];
  /** What it multiplies by, as the base of a hash would be. */
  factors: bigint[];
  /** What it takes remainders by, or wraps round at. */
  moduli: bigint[];
}

interface Part {
  type: string;
  text: string;
  /** The integer that it comes to, going by the names that are assigned once. */
  value?: bigint;
  /** No name went into the value. */
  isLiteral?: boolean;
  children: Part[];
}

/** Nothing larger is of use, and `9**9**9` must not be worked out. */
const MOST_BITS = 130n;

const OPERATIONS: Record<string, (a: bigint, b: bigint) => bigint | undefined> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b ? a / b : undefined),
  '//': (a, b) => (b ? a / b : undefined),
  '**': (a, b) => (b >= 0 && b <= MOST_BITS ? a ** b : undefined),
  '<<': (a, b) => (b >= 0 && b <= MOST_BITS ? a << b : undefined),
  '>>': (a, b) => (b >= 0 ? a >> b : undefined),
  '|': (a, b) => a | b,
};

/** The widths in bits that a name, or the type code of an array, stands for. */
const WIDTHS: [RegExp, bigint][] = [
  [/^(Uint8(Clamped)?Array|Int8Array|Buffer|bytearray|bytes|array\(.[bB].)$/, 8n],
  [/^(Uint16Array|Int16Array|fromCharCode|array\(.[hH].)$/, 16n],
  [/^(Float32Array|fround|array\(.f.)$/, 24n],
  [/^(Uint32Array|Int32Array|imul|array\(.[iI].)$/, 32n],
  [/^(Big(Ui|I)nt64Array|as(Ui|I)ntN)$/, 64n],
];

/** The same, for what a declared type holds. An `int` is too usual to aim at. */
const TYPE_WIDTHS: [RegExp, bigint][] = [
  [/\b((un)?signed char|u?int8_t)\b|^(vector|array)<char\b/, 8n],
  [/\b(short|u?int16_t)\b/, 16n],
  [/\bfloat\b/, 24n],
  [/\b(unsigned(?! (long|short|char))|uint32_t)\b/, 32n],
  [/\b(unsigned long|uint64_t|ull)\b/i, 64n],
];

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', 0: '\0' };

const unescaped = (text: string): string =>
  text.replace(/\\(?:x(\w\w)|u(\w{4})|(.))/gs, (_, byte, unit, letter) =>
    letter ? (ESCAPES[letter] ?? letter) : String.fromCharCode(parseInt(byte ?? unit, 16)),
  );

/** What stands between the quotes, in pieces where values are put into it. */
function piecesOf({ text, children }: Part): string[] {
  const gaps = children.filter(({ type }) => /^(Interpolation|FormatReplacement)$/.test(type));
  let rest = /^\w*("""|'''|.)(.*)\1$/s.exec(text)?.[2] ?? '';
  const pieces = gaps.map((gap) => {
    const piece = rest.slice(0, rest.indexOf(gap.text));
    rest = rest.slice(piece.length + gap.text.length);
    return piece;
  });
  return [...pieces, rest].map(unescaped);
}

/** `this.size` and `size` are taken for one. */
const nameOf = ({ type, text, children }: Part): string | undefined =>
  /^(Variable|Property)(Name|Definition)$/.test(type)
    ? text
    : type === 'MemberExpression' && children.at(-1)!.type === 'PropertyName'
      ? children.at(-1)!.text
      : undefined;

const withoutMarks = (parts: Part[]): Part[] => parts.filter(({ type }) => /^[A-Z]/.test(type));

/** Targets with their values, as in `a = 1, b = 2` and `a, b = 1, 2`. */
function assignmentsIn({ type, children }: Part): [Part, Part][] {
  const parts = withoutMarks(children);
  return parts.flatMap((part, at) => {
    if (part.type !== 'Equals' && part.type !== 'AssignOp') return [];
    const width = type === 'AssignStatement' && parts.length === 2 * at + 1 ? at : 1;
    const targets = parts.slice(at - width, at);
    return targets.flatMap((target, i): [Part, Part][] =>
      parts[at + 1 + i] ? [[target, parts[at + 1 + i]]] : [],
    );
  });
}

export function constantsIn(tree: Walk, source: string): Constants {
  // Twice, since a function may use a name that is given its value further down.
  const { given } = readWith(tree, source);
  const named = [...given].filter(([, values]) => values.length === 1);
  return readWith(tree, source, new Map(named.map(([name, [value]]) => [name, value]))).constants;
}

/** Gives the constants, and all that each name is assigned. */
function readWith(tree: Walk, source: string, named?: Map<string, bigint | undefined>) {
  const [numbers, bounds] = [new Set<number>(), new Set<number>()];
  const [factors, moduli] = [new Set<bigint>(), new Set<bigint>()];
  const strings = new Set<string>();
  const given = new Map<string, (bigint | undefined)[]>();

  const valueOf = (name: string) => (named ? named.get(name) : given.get(name)?.at(-1));

  function wrapsAt(bits: bigint): void {
    numbers.add(2 ** Number(bits)).add(2 ** Number(bits - 1n));
    moduli.add(1n << bits);
  }

  function noteUse(left: Part, operator: string, right: Part): void {
    if (left.isLiteral && right.isLiteral) return;
    const known = [left.value, right.value].filter((value) => value !== undefined);
    const by = right.value;
    if (/^([<>]=?|[=!]==?)$/.test(operator)) for (const value of known) bounds.add(Number(value));
    else if (/^\*\*?=?$/.test(operator)) for (const value of known) factors.add(value);
    else if (/^&=?$/.test(operator)) for (const value of known) moduli.add(value + 1n);
    else if (/^%=?$/.test(operator) && by) moduli.add(by);
    else if (/^(\||>>>)=?$/.test(operator) && by === 0n) moduli.add(1n << 32n);
    else if (operator === '-=' && left.value) bounds.add(Number(left.value));
    else if (/^<<=?$/.test(operator) && left.isLiteral) numbers.add(32);
    // A shift and a sum make 31 and 33.
    else if (/^<<=?$/.test(operator) && by && by > 0 && by < 32)
      for (const step of [-1n, 1n, 0n]) factors.add((1n << by) + step);
  }

  /** Gives the parts that its value was made from, and the value. */
  function fold(part: Part): [Part[], bigint | undefined] | undefined {
    const { type, text, children } = part;
    const [first, second, third] = children;
    if (type === 'Number') {
      const digits = text.replace(/[_']|n$|[ul]+$|(?<!^0x.*)f$/gi, '');
      if (/^(\d{1,40}|0x[\da-f]{1,32})$/i.test(digits)) return [[], BigInt(digits)];
      if (Number.isInteger(+digits)) return [[], BigInt(+digits)];
      if (Number.isFinite(+digits)) numbers.add(+digits);
    } else if (type === 'ParenthesizedExpression' && children.length === 3) {
      return [[second], second.value];
    } else if (type === 'CastExpression') {
      return [children.slice(-1), children.at(-1)!.value];
    } else if (type === 'UnaryExpression' && second?.value !== undefined) {
      return [[second], { '-': -second.value, '+': second.value, '~': ~second.value }[first.text]];
    } else if (type === 'BinaryExpression' && children.length === 3) {
      if (first.value === undefined || third.value === undefined) return undefined;
      if (!Object.hasOwn(OPERATIONS, second.text)) return undefined;
      return [[first, third], OPERATIONS[second.text](first.value, third.value)];
    } else if (type === 'CallExpression') {
      const args = withoutMarks(children.at(-1)!.children);
      const [a, b] = args.map(({ value }) => value);
      const name = nameOf(first) ?? (first.type === 'Type' ? first.text : '');
      if (/^(int|float|BigInt|Number|long|ll|static_cast<.*>)$/.test(name) && args.length === 1)
        return [args, a];
      if (name === 'pow' && args.length === 2 && a !== undefined && b !== undefined)
        return [args, OPERATIONS['**'](a, b)];
    }
  }

  function noteCall({ children }: Part): void {
    const [name, args] = [nameOf(children[0]), withoutMarks(children.at(-1)!.children)];
    for (const [sign, bits] of WIDTHS)
      if (sign.test(`${name}`) || sign.test(`${name}(${args[0]?.text}`)) wrapsAt(bits);
    if (name === 'imul' || name === 'pow') {
      if (args[1]) noteUse(args[0], '*', args[1]);
      if (args[2]) noteUse(args[0], '%', args[2]);
    }
    if (name === 'range') for (const { value } of args) if (value) bounds.add(Number(value));
  }

  function read(part: Part): void {
    const { type, children } = part;
    const [operands, value] = fold(part) ?? [];
    if (value !== undefined && (value < 0 ? -value : value) >> MOST_BITS === 0n) {
      part.value = value;
      part.isLiteral = operands!.every(({ isLiteral }) => isLiteral);
    } else part.value = valueOf(nameOf(part) ?? '');
    // The 10 and the 9 of `10**9` are not constants of their own.
    if (!part.isLiteral)
      for (const child of children)
        if (child.value !== undefined && type !== 'ArgList') numbers.add(Number(child.value));
    if (!part.isLiteral && /^(Call|New)Expression$|^InitDeclarator$/.test(type)) {
      for (const { value } of children.at(-1)!.children)
        if (value !== undefined) numbers.add(Number(value));
      if (children.at(-1)!.type === 'ArgList')
        noteCall({ ...part, children: withoutMarks(children) });
    }

    if (type === 'Type')
      for (const [sign, bits] of TYPE_WIDTHS) if (sign.test(part.text)) wrapsAt(bits);
    if (type === 'Declaration' && /^char \w+\[/.test(part.text)) wrapsAt(8n);
    if (/^((Format|Template)?String|CharLiteral)$/.test(type))
      for (const piece of piecesOf(part)) if (piece) strings.add(piece);
    if (/^(Binary|Assignment)Expression$|^UpdateStatement$/.test(type) && children.length === 3)
      noteUse(children[0], children[1].text, children[2]);
    if (children.length === 2 && children.some(({ text }) => text === '--'))
      for (const { value } of children) if (value) bounds.add(Number(value));
    for (const [target, { value }] of assignmentsIn(part)) {
      const name = nameOf(target);
      if (!name) continue;
      // A name that starts at 0 or 1 is a counter.
      const constant = value && (value > 1 || value < -1) ? value : undefined;
      given.set(name, [...(given.get(name) ?? []).slice(0, 1), constant]);
    }
  }

  const open: Part[] = [{ type: '', text: '', children: [] }];
  tree.iterate({
    enter({ name, from, to }) {
      if (/Comment$|^Type(Annotation|Def)$|^Import/.test(name)) return false;
      const part = { type: name, text: source.slice(from, to), children: [] };
      open.at(-1)!.children.push(part);
      open.push(part);
    },
    leave: () => read(open.pop()!),
  });
  const constants = {
    numbers: [...numbers],
    strings: [...strings],
    bounds: [...bounds],
    factors: [...factors],
    moduli: [...moduli],
  };
  return { constants, given };
}
