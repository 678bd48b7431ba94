/** DWARF's types as the replay shows them. Those of the library go by their names. */
import { type Entry, type Location, TAG } from '../binary/dwarf.ts';
import type { Field, Form, Layout, Type, TypeOf } from './trace.ts';

const ENCODING = { bool: 2, float: 4, signed: 5, signedChar: 6 };
const ALIASES = [TAG.typedef, TAG.const, TAG.volatile, TAG.restrict];
const RECORDS = [TAG.class, TAG.structure, TAG.union];
const WORD = 8;

const CONTAINERS: Record<string, [Layout, Form]> = {
  vector: ['vector', 'list'],
  span: ['span', 'list'],
  initializer_list: ['span', 'list'],
  deque: ['deque', 'queue'],
  list: ['list', 'list'],
  set: ['tree', 'set'],
  multiset: ['tree', 'set'],
  map: ['tree', 'map'],
  multimap: ['tree', 'map'],
  unordered_set: ['hash', 'set'],
  unordered_multiset: ['hash', 'set'],
  unordered_map: ['hash', 'map'],
  unordered_multimap: ['hash', 'map'],
  tree: ['treap', 'map'],
};

const ADAPTORS: Record<string, Form> = { stack: 'list', queue: 'queue', priority_queue: 'heap' };

/** How many bytes of a node come before its item. */
const NODE_HEADS: Record<string, number> = { list: 16, hash: 16, tree: 25, treap: 32 };

export const unaliased = (entry?: Entry): Entry | undefined =>
  entry && ALIASES.includes(entry.tag) ? unaliased(entry.type) : entry;

/** Without a template's arguments. */
export const plainName = ({ name = '' }: Entry): string =>
  name.replace(/^(operator(?:<=>|<<=?|<=?)?|[^<]*)([^<]*).*/, '$1$2');

export const isClosure = ({ tag, name }: Entry): boolean => tag === TAG.class && !name;

const argumentsOf = ({ children }: Entry): Entry[] =>
  children
    .flatMap((child) => (child.tag === TAG.argumentPack ? child.children : child))
    .filter(({ tag }) => tag === TAG.typeArgument || tag === TAG.valueArgument);

const partsOf = ({ children }: Entry): Entry[] =>
  children.filter(
    ({ tag, isDeclaration }) => (tag === TAG.member || tag === TAG.base) && !isDeclaration,
  );

/** The type of what a node of the library's holds, which may be in a union with no name. */
const itemIn = (node: Entry): Entry | undefined =>
  partsOf(node)
    .filter(({ tag }) => tag === TAG.member)
    .map(({ name, type }) => (name ? (name === '__value_' ? type : undefined) : itemIn(type!)))
    .find(Boolean);

function alignmentOf(given?: Entry): number {
  const entry = unaliased(given);
  if (!entry) return 1;
  if (entry.alignment) return entry.alignment;
  if (entry.tag === TAG.array) return alignmentOf(entry.type);
  if (!RECORDS.includes(entry.tag)) return entry.size ?? WORD;
  return Math.max(1, ...partsOf(entry).map(({ type }) => alignmentOf(type)));
}

const aligned = (offset: number, entries: (Entry | undefined)[]): number => {
  const alignment = Math.max(1, ...entries.map(alignmentOf));
  return Math.ceil(offset / alignment) * alignment;
};

/** Whether a value of the type holds another of `owner`, or points to one. */
export const leadsTo = (type: Type, owner: Type): boolean =>
  type === owner ||
  ('item' in type && leadsTo(type.item, owner)) ||
  (type.kind === 'tuple' && type.fields.some((field) => leadsTo(field.type, owner)));

export const isLinked = (type: Type): boolean =>
  type.kind === 'struct' && type.fields.some((field) => leadsTo(field.type, type));

export function typeReader(
  isOwn: (entry: Entry) => boolean,
  locate: (of: Entry) => Location | undefined,
) {
  const known = new Map<Entry | undefined, Type>();

  function typeOf(given?: Entry): Type {
    const entry = unaliased(given);
    if (!known.has(entry)) {
      // It is known before it is filled in, as it may lead back to itself.
      const type = { size: entry?.size ?? WORD } as Type;
      known.set(entry, type);
      Object.assign(type, entry ? describe(entry) : { kind: 'opaque', name: 'void', size: 0 });
    }
    return known.get(entry)!;
  }

  function describe(entry: Entry): Partial<Type> {
    const { tag, encoding, name = '' } = entry;
    if (tag === TAG.subroutine || isClosure(entry)) return { kind: 'code' };
    if (tag === TAG.array) return arrayOf(entry);
    if (tag === TAG.pointer) return { kind: 'pointer', item: typeOf(entry.type) };
    if (tag === TAG.reference || tag === TAG.rvalueReference)
      return { kind: 'reference', item: typeOf(entry.type) };
    if (tag === TAG.enumeration) {
      const names = Object.fromEntries(entry.children.map((one) => [one.constant, one.name]));
      return { isSigned: true, ...typeOf(entry.type), kind: 'integer', size: entry.size, names };
    }
    if (RECORDS.includes(tag) && !entry.isDeclaration)
      return isOwn(entry) || /^(List|Tree|)Node$/.test(name) ? structOf(entry) : fromLibrary(entry);
    if (tag !== TAG.primitive || !encoding) return { kind: 'opaque', name: plainName(entry) };
    if (name === 'char') return { kind: 'char' };
    if (encoding === ENCODING.bool) return { kind: 'bool' };
    if (encoding === ENCODING.float) return { kind: 'float' };
    return { kind: 'integer', isSigned: [ENCODING.signed, ENCODING.signedChar].includes(encoding) };
  }

  const arrayOf = ({ type, children }: Entry): Type =>
    children.reduceRight((item, { count = 0 }): Type => {
      const length = typeof count === 'number' ? count : (locate(count) ?? 0);
      return {
        kind: 'array',
        item,
        length,
        size: typeof length === 'number' ? length * item.size : 0,
      };
    }, typeOf(type));

  /** With those of its bases, and of members that have no name. */
  function fieldsOf(entry: Entry): Field[] {
    return partsOf(entry).flatMap((part): Field | Field[] => {
      const { name, offset = 0, bitOffset = 0, bitSize, isArtificial } = part;
      const inner = unaliased(part.type)!;
      if (isArtificial || typeof offset !== 'number') return [];
      if (!name && (isOwn(inner) || typeOf(inner).kind === 'struct'))
        return fieldsOf(inner).map((field) => ({ ...field, offset: offset + field.offset }));
      const type = typeOf(inner);
      if (!bitSize) return { name: name ?? plainName(inner), offset, type };
      const isSigned = type.kind === 'integer' && type.isSigned;
      const size = Math.ceil(((bitOffset % 8) + bitSize) / 8);
      const bits: [number, number] = [bitOffset % 8, bitSize];
      return name
        ? { name, offset: bitOffset >> 3, type: { kind: 'integer', isSigned, size, bits } }
        : [];
    });
  }

  function structOf(entry: Entry): Partial<Type> {
    const isVirtual = partsOf(entry).some(({ isArtificial }) => isArtificial);
    return { kind: 'struct', name: plainName(entry), fields: fieldsOf(entry), isVirtual };
  }

  function tupleOf(items: (Entry | undefined)[], names: string[] = []): Type {
    let end = 0;
    const fields = items.map((item, at) => {
      const [offset, type] = [aligned(end, [item]), typeOf(item)];
      end = offset + type.size;
      return { name: names[at] ?? `${at}`, offset, type };
    });
    return { kind: 'tuple', fields, size: aligned(end, items) };
  }

  const pairOf = (items: (Entry | undefined)[]) => tupleOf(items.slice(0, 2), ['first', 'second']);

  function containerOf(
    [layout, given]: [Layout, Form],
    items: (Entry | undefined)[],
  ): Partial<Type> {
    const form = given === 'map' && unaliased(items[1])?.name === 'null_type' ? 'set' : given;
    const held = items.slice(0, form === 'map' ? 2 : 1);
    const item = form === 'map' ? pairOf(held) : typeOf(held[0]);
    const inNode = aligned(NODE_HEADS[layout] ?? 0, held);
    const isPacked = layout === 'vector' && item.kind === 'bool';
    return { kind: 'container', layout: isPacked ? 'bits' : layout, form, item, inNode };
  }

  function fromLibrary(entry: Entry): Partial<Type> {
    const [name, given] = [plainName(entry), argumentsOf(entry)];
    const items = given.map(({ type }) => type);
    const [first, count] = [items[0], Number(given.at(-1)?.constant)];
    const [base] = partsOf(entry);
    if (entry.parent?.name === '__gnu_pbds' && base?.tag === TAG.base) return typeOf(base.type);
    if (name === 'span' && entry.size === WORD) return { kind: 'opaque', name };
    if (Object.hasOwn(CONTAINERS, name)) return containerOf(CONTAINERS[name], items);
    if (Object.hasOwn(ADAPTORS, name) && typeOf(items[1]).kind === 'container')
      return {
        ...(typeOf(items[1]) as TypeOf<'container'>),
        form: ADAPTORS[name],
        size: entry.size,
      };
    if (
      name.startsWith('basic_string') &&
      typeOf(first).kind === 'char' &&
      !/buf|stream/.test(name)
    )
      return { kind: name === 'basic_string' ? 'string' : 'string-view' };
    const [, layout] = /^__(list|tree|hash)_(?:const_)?iterator$/.exec(name) ?? [];
    if (layout) return iteratorOf(layout, items);
    switch (name) {
      case 'pair':
        return pairOf(items);
      case 'tuple':
        return tupleOf(items);
      case 'array':
        return { kind: 'array', item: typeOf(first), length: count };
      case 'bitset':
        return { kind: 'bitset', length: count };
      case 'optional':
        return { kind: 'optional', item: typeOf(first) };
      case 'unique_ptr':
      case 'shared_ptr': {
        const type = typeOf(first);
        return { kind: 'pointer', item: type.kind === 'array' && !type.length ? type.item : type };
      }
      case '__wrap_iter':
        return { kind: 'iterator', item: typeOf(unaliased(first)!.type) };
      case '__map_iterator':
      case '__map_const_iterator':
      case '__hash_map_iterator':
      case '__hash_map_const_iterator':
        return typeOf(first);
      case 'function':
      case 'greater':
      case 'less':
        return { kind: 'code' };
      default:
        return { kind: 'opaque', name: name.replace(/^_+|^basic_/, '') };
    }
  }

  /** A list's names its item. The others name a pointer to their node. */
  function iteratorOf(layout: string, items: (Entry | undefined)[]): Partial<Type> {
    const node = unaliased(unaliased(items[layout === 'tree' ? 1 : 0])?.type);
    const held = layout === 'list' ? items[0] : node && itemIn(node);
    if (!held) return { kind: 'opaque', name: 'iterator' };
    return { kind: 'iterator', item: typeOf(held), inNode: aligned(NODE_HEADS[layout], [held]) };
  }

  return { typeOf, fieldsOf };
}
