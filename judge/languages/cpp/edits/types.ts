/** Types, as far as they can be read off the source. They only spare edits that would not compile. */
import type { Types } from '../../syntax/grammar.ts';
import { descendants, functionAround, type Node, valuesIn } from '../../syntax/tree.ts';
import {
  binderOf,
  definitionAt,
  headOf,
  initialOf,
  isDefinition,
  layersOf,
  rangeOf,
  rootOf,
  typeNodeOf,
} from './declarations.ts';

const NUMBER =
  /^((un)?signed|long|short|int|char|bool|float|double|size_t|u?int\d+_t|__int128(_t)?| )+$/;
const SIZED = /^(string(_view)?|(vector|deque|list|array|\w*(set|map|queue)|stack)<.*>)$/;

export const isNumber = (type = ''): boolean => NUMBER.test(type);
export const isSized = (type = ''): boolean => SIZED.test(type);
export const isMap = (type = ''): boolean => /^\w*map<.*>$/.test(type);

const ALIAS =
  /#[ \t]*define[ \t]+(\w+)[ \t]+([a-z_][\w:<>, *]*)|\busing\s+(\w+)\s*=([^;]{1,200});|\btypedef\s([^;{]{1,200}?)\b(\w+)\s*;/g;

const ALIASES = new WeakMap<Node, Map<string, string>>();

/** With the program's own names for types written out, and no qualifiers. */
export function written(node: Node, text = node.text): string {
  const root = rootOf(node);
  if (!ALIASES.has(root)) ALIASES.set(root, new Map());
  const aliases = ALIASES.get(root)!;
  const plain = (type: string) =>
    type
      .replace(/\w+/g, (word) => aliases.get(word) ?? word)
      .replace(/^->|\bstd::|\b(const|struct)\b|&/g, '')
      .replace(/\s*([<>,*])\s*/g, '$1')
      .trim()
      .slice(0, 200);
  if (aliases.size === 0) {
    aliases.set('const', '');
    for (const [, macro, meaning, alias, aliased, defined, name] of root.text.matchAll(ALIAS))
      aliases.set(macro ?? alias ?? name, plain(meaning ?? aliased ?? defined));
  }
  return plain(text);
}

export function argumentsOf(type = ''): string[] {
  const parts = [''];
  let depth = 0;
  for (const sign of /<(.*)>$/.exec(type)?.[1] ?? '') {
    depth += Number('<('.includes(sign)) - Number('>)'.includes(sign));
    if (sign === ',' && depth === 0) parts.push('');
    else parts[parts.length - 1] += sign;
  }
  return parts.filter(Boolean);
}

/** What going through it gives. */
export function itemOf(type = ''): string | undefined {
  if (/(\*|\[\])$/.test(type)) return type.replace(/(\*|\[\])$/, '');
  if (/^string(_view)?$/.test(type)) return 'char';
  if (type.startsWith('bitset<')) return 'bool';
  if (isMap(type)) return `pair<${argumentsOf(type).slice(0, 2)}>`;
  return isSized(type) ? argumentsOf(type)[0] : undefined;
}

const partOf = (type: string | undefined, at: number): string | undefined =>
  /^(pair|tuple)</.test(type ?? '') ? argumentsOf(type)[at] : itemOf(type);

function ofName(name: Node, isCalled = false): string | undefined {
  const [binder, layers] = [binderOf(name), layersOf(name)];
  if (layers.includes('Function') && !isCalled) return 'function';
  if (binder.type === 'MacroHead') return binder.children.length > 5 ? 'int' : undefined;
  const node = typeNodeOf(binder);
  const base = node && binder.type !== 'Define' ? written(node) : 'auto';
  if (base !== 'auto') {
    const marks = layers.map((layer) => ({ Pointer: '*', Array: '[]' })[layer] ?? '');
    return base + marks.reverse().join('');
  }
  const range = rangeOf(binder);
  const whole = range ? itemOf(typeOf(range)) : typeOf(initialOf(name));
  return layers[0] === 'StructuredBinding'
    ? partOf(whole, name.parent!.children.filter(isDefinition).indexOf(name))
    : whole;
}

function ofCall({ call, children: [callee] }: Node): string | undefined {
  if (!call) return undefined;
  const { name, receiver, args } = call;
  if (name.endsWith('_cast')) return argumentsOf(written(callee))[0];
  const own = !receiver && definitionAt(callee, name);
  if (own) {
    const held = initialOf(own);
    if (held?.is.function) return resultOf(held);
    return layersOf(own).includes('Function') ? ofName(own, true) : undefined;
  }
  if (/^(s?size|length|count|empty|contains|sto(i|ll?)|__builtin_\w+)$/.test(name)) return 'int';
  if (/^(c?r?(begin|end)|(lower|upper)_bound|m(in|ax)_element|unique|prev|next)$/.test(name))
    return 'iterator';
  if (name === 'find') return typeOf(receiver) === 'string' ? 'int' : 'iterator';
  if (/^(substr|to_string|string)$/.test(name)) return 'string';
  if (/^(front|back|top)$/.test(name)) return itemOf(typeOf(receiver));
  if (/^(min|max|abs|move|_*gcd)$/.test(name)) return args[0]?.is.list ? 'int' : typeOf(args[0]);
  return callee.type === 'Type' ? written(callee) : undefined;
}

function ofField({ children: [owner, field] }: Node): string | undefined {
  const [type, name] = [typeOf(owner), field && written(field)];
  if (name === 'first' || name === 'second') return partOf(type, Number(name === 'second'));
  if (!/^(List|Tree)Node\*?$/.test(type ?? '')) return undefined;
  return name === 'val' ? 'int' : type!.replace(/\*?$/, '*');
}

function ofOperation({ binary }: Node): string | undefined {
  if (!binary) return undefined;
  if (/^([<>]=?|[=!]=|&&|\|\||and|or)$/.test(binary.operator.text)) return 'bool';
  const sides = [typeOf(binary.left), typeOf(binary.right)];
  if (sides.every((side) => side === 'iterator')) return 'long';
  const other = sides.find((side) => side && !isNumber(side));
  const wide = sides.find((side) => /double|float/.test(side ?? ''));
  return other ?? wide ?? sides.find((side) => /long|64/.test(side ?? '')) ?? (sides[0] && 'int');
}

const CONSTANTS: [RegExp, string][] = [
  [/^(c(in|out|err)|endl)$/, 'stream'],
  [/^INT_M(AX|IN)$/, 'int'],
  [/^L+ONG_M(AX|IN)$/, 'long long'],
];

const READERS: Record<string, (node: Node) => string | undefined> = {
  VariableDefinition: (node) => ofName(node),
  VariableName(node) {
    const name = definitionAt(node, node.text);
    return name ? typeOf(name) : CONSTANTS.find(([names]) => names.test(node.text))?.[1];
  },
  Number: ({ text }) => (/^\d*[.e]/i.test(text) ? 'double' : /l/i.test(text) ? 'long long' : 'int'),
  CharLiteral: () => 'char',
  String: () => 'string',
  True: () => 'bool',
  False: () => 'bool',
  nullptr: () => 'void*',
  NULL: () => 'void*',
  InitializerList: () => 'braces',
  LambdaExpression: () => 'function',
  InputExpression: () => 'stream',
  OutputExpression: () => 'stream',
  NewExpression: (node) => typeNodeOf(node) && `${written(typeNodeOf(node)!)}*`,
  CastExpression: (node) => typeNodeOf(node) && written(typeNodeOf(node)!),
  CompoundLiteralExpression: (node) => typeNodeOf(node) && written(typeNodeOf(node)!),
  CallExpression: ofCall,
  MemberExpression: ofField,
  BinaryExpression: ofOperation,
  ParenthesizedExpression: (node) => typeOf(valuesIn(node)[0]),
  UpdateExpression: (node) => typeOf(valuesIn(node)[0]),
  AssignmentExpression: (node) => typeOf(valuesIn(node)[0]),
  ConditionalExpression: (node) => typeOf(valuesIn(node)[1]),
  UnaryExpression: (node) => (node.text.startsWith('!') ? 'bool' : typeOf(valuesIn(node)[0])),
  PointerExpression({ text, children: [operand] }) {
    const type = typeOf(operand);
    return text.startsWith('*') ? itemOf(type) : `${type ?? 'void'}*`;
  },
  SubscriptExpression({ children: [list] }) {
    const type = typeOf(list);
    return isMap(type) ? argumentsOf(type)[1] : itemOf(type);
  },
};

const KNOWN = new WeakMap<Node, string | undefined>();

/** Each name may take its type from the one before, without end. */
const MOST_DEPTH = 200;
let depth = 0;

/** Nothing where it takes more than reading to tell. */
export function typeOf(node: Node | undefined): string | undefined {
  if (!node) return undefined;
  if (!KNOWN.has(node) && depth < MOST_DEPTH) {
    // A recursive lambda asks for its own.
    KNOWN.set(node, undefined);
    depth++;
    KNOWN.set(node, READERS[node.type]?.(node));
    depth--;
  }
  return KNOWN.get(node);
}

function resultOf(fn: Node): string | undefined {
  const head = headOf(fn);
  const declared = (head && typeNodeOf(head)) ?? typeNodeOf(fn);
  if (declared && declared.text !== 'auto')
    return written(declared) + (head?.parent!.type === 'PointerDeclarator' ? '*' : '');
  const first = descendants(fn).find((node) => node.is.return && functionAround(node) === fn);
  const [value] = first ? valuesIn(first) : [];
  return value ? typeOf(value) : 'void';
}

export const types: Types = {
  of: typeOf,
  roleOf(type) {
    if (isNumber(type)) return 'scalar';
    if (type.startsWith('function')) return 'function';
    return isSized(type) ? 'container' : 'object';
  },
  itemOf,
  resultOf,
  constantsOf(type) {
    if (type === 'void') return [];
    if (type === 'bool') return ['true', 'false'];
    if (isNumber(type)) return ['-1', '0'];
    return [type.endsWith('*') ? 'nullptr' : type === 'string' ? '""' : '{}'];
  },
  areHoistedIn: ({ type }) => type === 'Members',
};
