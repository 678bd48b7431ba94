/** Integers that are too narrow or have no sign, and operators that do not do what they seem to. */
import type { Edit } from '../../../edit.ts';
import type { Outline } from '../../../syntax/outline.ts';
import {
  binariesIn,
  type Binary,
  closest,
  covers,
  descendants,
  functionAround,
  type Node,
  type Span,
  tight,
  unwrapped,
} from '../../../syntax/tree.ts';
import { binderOf, isDefinition, scopeOf, typeNodeOf } from '../declarations.ts';
import { isNumber, typeOf } from '../types.ts';
import { callsOf, definitionsIn, matchesIn, trap } from './trap.ts';

const NARROW =
  /(?<!(long|short) )\b(unsigned int|unsigned(?! (long|char|short))|int|short|u?int(8|16|32)_t|float)\b(?! long)/g;

const isWide = (node: Node): boolean => /long|64|double|float/.test(typeOf(node) ?? '');

const wider = ({ text }: Span): string => (text === 'float' ? 'double' : 'long long');

/** `min` and `max` take two of one type, and `scanf` and `printf` are told theirs. */
function followers(outline: Outline, isTouched: (node: Node) => boolean): [Span, string][] {
  const touched = (names: RegExp) =>
    callsOf(outline, names).filter(({ args }) => args.some(isTouched));
  const extremes = touched(/^m(in|ax)$/)
    .map(({ node }) => node.children[0])
    .filter(({ type }) => type !== 'Type')
    .map((name): [Span, string] => [name, `${name.text}<long long>`]);
  const formats = touched(/^(scan|print)f$/).flatMap(({ args: [format, ...rest] }) =>
    matchesIn(format, /%[\d.l]*[a-z]/g)
      .filter(({ text }, at) => text === '%d' && rest[at] && isTouched(rest[at]))
      .map((span): [Span, string] => [span, '%lld']),
  );
  return [...extremes, ...formats];
}

function widening(types: Span[], others: [Span, string][]): [Span[], string[]] {
  const spans = [...types, ...others.map(([span]) => span)];
  return [spans, [...types.map(wider), ...others.map(([, text]) => text)]];
}

/** Each declaration by itself, and then all together. The heads that the judge calls stay as they are. */
export function* narrowTypes(outline: Outline): Generator<Edit> {
  const { grammar, nodes, main, spend } = outline;
  const isFixed = (type: Node) => {
    const fn = functionAround(type);
    const isEntry = fn && (fn === main || grammar.nameOf(fn) === 'main');
    return isEntry && !covers(fn.children.at(-1)!, type.from);
  };
  const types = nodes.filter(
    (node) => node.type === 'Type' && node.parent!.type !== 'Define' && !isFixed(node),
  );
  for (const type of types) {
    const binder = type.parent!;
    const names = descendants(binder).filter(
      (one) => isDefinition(one) && binderOf(one) === binder,
    );
    if (names.length === 0 || binder.parent?.is.loop) continue;
    spend(nodes.length);
    // The rows of a table are made with its own type, and a function hands on what it is given.
    const within = binder.is.loop ? [type] : types.filter((one) => covers(binder, one.from));
    const narrow = within.flatMap((one) => matchesIn(one, NARROW));
    if (matchesIn(type, NARROW).length === 0) continue;
    const own = new Set(names.map(({ text }) => text));
    const mentions = (node: Node) =>
      covers(scopeOf(names[0])!, node.from) && descendants(node).some(({ text }) => own.has(text));
    const declared = { text: [...own].join(', ') };
    yield trap(...widening(narrow, followers(outline, mentions)), 'narrow-type', declared, type);
  }
  const all = types.flatMap((type) => matchesIn(type, NARROW));
  if (all.length > 1)
    yield trap(
      ...widening(
        all,
        followers(outline, () => true),
      ),
      'narrow-types',
    );

  for (const name of definitionsIn(outline)) {
    const type = typeNodeOf(binderOf(name));
    if (!type || isFixed(type)) continue;
    if (/^(size_t|unsigned( int)?)$/.test(type.text))
      yield trap([type], ['int'], 'unsigned-variable', name);
    if (/^char$|<char>/.test(type.text) && binderOf(name).is.declaration)
      yield trap([type], [type.text.replace('char', 'int')], 'narrow-type', name, type);
  }
}

const firstTermOf = ({ left, operator }: Binary): Node =>
  left.binary?.operator.text === operator.text ? firstTermOf(left.binary) : left;

function* overflows(outline: Outline, binary: Binary): Generator<Edit> {
  const { node, left, operator, right } = binary;
  if (!/^(\*|\+|-|<<)$/.test(operator.text) || !isNumber(typeOf(node) ?? 'int')) return;
  if (isWide(operator.text === '<<' ? left : node) || node.parent!.indexing) return;
  const isStep = /^[-+]$/.test(operator.text) && /^\d$/.test(right.text);
  if (isStep || (operator.text !== '<<' && left.binary?.operator.text === operator.text)) return;
  const first = operator.text === '<<' ? left : firstTermOf(binary);
  const wide = /^\d+$/.test(first.text) ? `${first.text}LL` : `(long long)${tight(first)}`;
  const calls = followers(outline, (arg) => arg.from <= node.from && node.to <= arg.to);
  const [spans, texts] = widening([], calls);
  yield trap([first, ...spans], [wide, ...texts], 'narrow-operation', node);
}

function* operatorTraps({ node, left, operator, right }: Binary): Generator<Edit> {
  const [sign, by] = [operator.text, tight(right)];
  for (const side of [left, right])
    if (/^(size|length)$/.test(side.call?.name ?? '') && /^(-|[<>]=?|%|\/)$/.test(sign))
      yield trap([side], [`(int)${side.text}`], 'unsigned-size', side);
  if (sign === '%' && !/\d/.test(left.text[0]))
    yield trap(
      [node],
      [`(${node.text} + ${by}) % ${by}`],
      'negative-remainder',
      node,
      unwrapped(left),
    );
  if (
    sign === '/' &&
    !/double|float/.test(typeOf(node) ?? '') &&
    !closest(node, ({ indexing }) => !!indexing)
  )
    yield trap([left], [`(double)${tight(left)}`], 'whole-quotient', node);
  if (sign === '^' && right.text === '2')
    yield trap([node], [`${tight(left)} * ${tight(left)}`], 'xor-for-power', node);
  if (sign === '^' && left.text === '2')
    yield trap([node], [`(1 << ${by})`], 'xor-for-power', node);
  if (sign === '^' && left.text === '10' && /^\d+/.test(right.text))
    yield trap([node], [`(int)1e${right.text}`], 'xor-for-power', node);

  // These bind more loosely than comparisons and sums, which few expect.
  if (!/^([&|^]|<<|>>)$/.test(sign)) return;
  if (right.binary) {
    const span = { ...left, to: right.binary.left.to };
    yield trap(
      [span],
      [`(${left.text} ${sign} ${right.binary.left.text})`],
      'precedence',
      node,
      right,
    );
  }
  if (left.binary) {
    const span = { ...left.binary.right, to: right.to };
    yield trap(
      [span],
      [`(${left.binary.right.text} ${sign} ${right.text})`],
      'precedence',
      node,
      left,
    );
  }
}

export function* arithmetic(outline: Outline): Generator<Edit> {
  const { nodes } = outline;
  for (const {
    args: [, , start],
  } of callsOf(outline, /^(accumulate|reduce)$/))
    if (/^\d+$/.test(start?.text))
      for (const suffix of ['LL', '.0'])
        yield trap([start], [start.text + suffix], 'narrow-start', start);
  for (const binary of binariesIn(nodes)) {
    outline.spend(nodes.length / 5);
    yield* operatorTraps(binary);
    yield* overflows(outline, binary);
  }
  const shifted = binariesIn(nodes).filter(
    ({ left, operator }) => left.text + operator.text === '1<<',
  );
  if (shifted.length > 1)
    yield trap(
      shifted.map(({ left }) => left),
      shifted.map(() => '1LL'),
      'narrow-operation',
      shifted[0].node,
    );
  for (const name of ['INT_MAX', 'LLONG_MAX']) {
    const uses = nodes.filter(({ is, text }) => is.variable && text === name);
    if (uses.length > 0)
      yield trap(
        uses,
        uses.map(() => `${name} / 2`),
        'largest-value',
        uses[0],
      );
  }
}
