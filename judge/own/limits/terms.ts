/** The arithmetic in a limit, such as `n * (n - 1) / 2` or `grid[i].length`. */
import { type Expression, type Node, parseExpressionAt } from 'acorn';
import type { Range } from '../../problem/shapes/shape.ts';

/** A parameter, or a part of one. A step is a fixed index, or a name that stands for every index. */
export interface Place {
  kind: 'place';
  name: string;
  steps: (string | number)[];
  isLength: boolean;
}

export type Term =
  Place | { kind: 'number'; value: number } | { kind: 'call'; name: Operation; args: Term[] };

export const OPERATIONS = {
  '+': (a: number, b: number) => a + b,
  '-': (a: number, b: number) => a - b,
  '*': (a: number, b: number) => a * b,
  '/': (a: number, b: number) => a / b,
  '%': (a: number, b: number) => Math.abs(a % b),
  pow: Math.pow,
  min: Math.min,
  max: Math.max,
  abs: Math.abs,
};

type Operation = keyof typeof OPERATIONS;

export const constant = (value: number): Term => ({ kind: 'number', value });

export const placeOf = (name: string): Place => ({
  kind: 'place',
  name,
  steps: [],
  isLength: false,
});

export const within = (place: Place, step: string | number): Place => ({
  ...place,
  steps: [...place.steps, step],
});

export const lengthOf = (place: Place): Place => ({ ...place, isLength: true });

/** Such as `grid[].length`. Places that differ only in the names of their indices share it. */
export const keyOf = ({ name, steps, isLength }: Place): string =>
  name +
  steps.map((step) => (typeof step === 'number' ? `[${step}]` : '[]')).join('') +
  (isLength ? '.length' : '');

export const indicesOf = ({ steps }: Place): string[] =>
  steps.filter((step) => typeof step === 'string');

export function placesIn(term: Term): Place[] {
  if (term.kind === 'call') return term.args.flatMap(placesIn);
  return term.kind === 'place' ? [term] : [];
}

function call(name: string, args: (Term | undefined)[]): Term | undefined {
  const count = name === 'abs' ? 1 : 2;
  if (!Object.hasOwn(OPERATIONS, name) || args.length !== count || !args.every((arg) => !!arg))
    return undefined;
  return { kind: 'call', name: name as Operation, args };
}

/** What a bare name stands for. */
export type Names = (name: string) => Term | undefined;

function termOf(node: Expression, names: Names): Term | undefined {
  const of = (child: Node) => termOf(child as Expression, names);
  const open = (child: Node) => {
    const term = of(child);
    return term?.kind === 'place' && !term.isLength ? term : undefined;
  };
  switch (node.type) {
    case 'Literal':
      return typeof node.value === 'number' ? constant(node.value) : undefined;
    case 'Identifier':
      return names(node.name);
    case 'ParenthesizedExpression':
      return of(node.expression);
    case 'UnaryExpression':
      return call(node.operator, [constant(0), of(node.argument)]);
    case 'BinaryExpression':
      return call(node.operator, [of(node.left), of(node.right)]);
    case 'CallExpression': {
      if (node.callee.type !== 'Identifier') return undefined;
      if (node.callee.name !== 'len') return call(node.callee.name, node.arguments.map(of));
      const place = node.arguments[0] && open(node.arguments[0]);
      return place && lengthOf(place);
    }
    case 'MemberExpression': {
      const [place, { property, computed }] = [open(node.object), node];
      if (!place) return undefined;
      if (property.type === 'Literal' && typeof property.value === 'number')
        return within(place, property.value);
      if (property.type !== 'Identifier') return undefined;
      if (!computed) return /^(length|size)$/.test(property.name) ? lengthOf(place) : undefined;
      return names(property.name) ? undefined : within(place, property.name);
    }
  }
}

/** Terms with commas between them. Nothing, unless all of the text is understood. */
export function readTerms(text: string, names: Names): Term[] | undefined {
  // In JavaScript, ^ is no power, and -2 ** 31 is an error.
  const source = text
    .replace(/([\w.]+)\s*\^\s*(-?\w+|\([^()]*\))/g, 'pow($1,$2)')
    .replace(/\.(length|size)\(\)/g, '.length')
    .trim();
  let node;
  try {
    node = parseExpressionAt(source, 0, { ecmaVersion: 2022, preserveParens: true });
  } catch {
    return undefined;
  }
  const listed = node.type === 'SequenceExpression' ? node.expressions : [node];
  const terms = listed.map((one) => termOf(one, names));
  return node.end === source.length && terms.every((term) => !!term) ? terms : undefined;
}

export const UNBOUNDED: Range = [-Infinity, Infinity];

/** A range that holds every value of the term. */
export function rangeOf(term: Term, known: (place: Place) => Range): Range {
  if (term.kind === 'number') return [term.value, term.value];
  if (term.kind === 'place') return known(term);
  const [a, b] = term.args.map((arg) => rangeOf(arg, known));
  if (term.name === 'abs') return [0, Math.max(-a[0], a[1])];
  const isMonotonic =
    term.name !== '%' && !(term.name === '/' && b[0] <= 0) && !(term.name === 'pow' && a[0] < 0);
  const corners = a.flatMap((x) => b.map((y) => OPERATIONS[term.name](x, y)));
  return isMonotonic && !corners.some(Number.isNaN)
    ? [Math.min(...corners), Math.max(...corners)]
    : UNBOUNDED;
}
