/** Variables that start with no value, with too little room, or with what an earlier round left. */
import type { Edit } from '../../../edit.ts';
import { type Gap, gapsOf } from '../../../syntax/gaps.ts';
import type { Outline } from '../../../syntax/outline.ts';
import { callsIn, covers, descendants, functionAround, type Node } from '../../../syntax/tree.ts';
import {
  binderOf,
  declaratorOf,
  definitionAt,
  initialOf,
  isConstant,
  isMarked,
  layersOf,
  scopeOf,
  typeNodeOf,
} from '../declarations.ts';
import { isNumber, isSized, itemOf, typeOf } from '../types.ts';
import { definitionsIn, matchesIn, trap, usesOf } from './trap.ts';

const variablesIn = (outline: Outline): Node[] =>
  definitionsIn(outline).filter((name) => binderOf(name).is.declaration && !isConstant(name));

const isPlain = (type = ''): boolean =>
  isNumber(type.replaceAll('[]', '')) || /\*(\[\])*$/.test(type);

function zeroOf(type: string): string {
  if (type.endsWith(']')) return '{}';
  return type.endsWith('*') ? 'nullptr' : type === 'bool' ? 'false' : '0';
}

/** The numbers that the length of an array is made of, where they are written. */
function lengthsOf(name: Node): Node[] {
  const parts = descendants(declaratorOf(name))
    .filter(({ type }) => type === 'ArrayDeclarator')
    .flatMap(({ children }) => children.slice(1).flatMap(descendants));
  return parts.flatMap((part) => {
    const constant = part.is.variable && definitionAt(part, part.text);
    const value = constant && isConstant(constant) ? initialOf(constant) : part;
    return value
      ? descendants(value)
          .filter(({ is, text }) => is.number && Number(text) > 9)
          .slice(0, 1)
      : [];
  });
}

export function* unsetVariables(outline: Outline): Generator<Edit> {
  const lengths = new Set<Node>();
  for (const name of variablesIn(outline)) {
    const [binder, declarator, type] = [binderOf(name), declaratorOf(name), typeOf(name)];
    const isRead = usesOf(outline, name, scopeOf(name)!).some(
      ({ parent }) => parent!.type === 'InputExpression' || parent!.type === 'PointerExpression',
    );
    if (declarator.type !== 'InitDeclarator' && isPlain(type) && binder.parent!.parent && !isRead)
      yield trap([declarator], [`${declarator.text} = ${zeroOf(type!)}`], 'unset', name);
    if (layersOf(name).includes('Array') && !/[^{}0\s]/.test(initialOf(name)?.text ?? ''))
      for (const length of lengthsOf(name)) lengths.add(length);

    const outer = functionAround(name) && definitionAt(binder, name.text);
    const typeNode = typeNodeOf(binder);
    if (
      outer &&
      typeNode &&
      initialOf(name) &&
      binder.children.length === 2 &&
      layersOf(name).length <= 2
    )
      yield trap([{ ...typeNode, to: name.from }], [''], 'shadowed', name);
    if (functionAround(name) && isMarked(binder, /^static$/))
      yield trap(matchesIn(binder, /\bstatic\s+/g).slice(0, 1), [''], 'stale-state', name);
  }
  // A table's lengths are often one number, written several times.
  for (const text of new Set([...lengths].map((length) => length.text))) {
    const all = [...lengths].filter((length) => length.text === text);
    const value = Number(text);
    const larger = value < 128 ? [2 * value + 2, 256] : [2 * value + 5, 10 * value + 5];
    for (const length of larger)
      yield trap(
        all,
        all.map(() => `${length}`),
        'short-array',
        all[0],
      );
  }
}

/** A statement that gives a variable the value that it started with. */
function resetOf(name: Node): string | undefined {
  const [{ text }, type = '', initial] = [name, typeOf(name), initialOf(name)];
  const args = declaratorOf(name).children.find((child) => child.type === 'ArgList');
  if (type.endsWith(']')) {
    if (initial && /[^{}0\s]/.test(initial.text)) return undefined;
    if (isPlain(type)) return `memset(${text}, 0, sizeof ${text})`;
    return isSized(itemOf(type)) ? `for (auto& each : ${text}) each = {}` : undefined;
  }
  if (initial) return initial.is.function ? undefined : `${text} = ${initial.text}`;
  if (args) return `${text} = ${typeNodeOf(binderOf(name))?.text}${args.text}`;
  if (isPlain(type)) return `${text} = ${zeroOf(type)}`;
  if (!isSized(type)) return undefined;
  return /^\w*(queue|stack|array)</.test(type) ? `${text} = {}` : `${text}.clear()`;
}

/** The top of a loop that is in no other, and of a function that such a loop calls. */
function roundsOf(outline: Outline): Gap[] {
  const tops = gapsOf(outline).filter(({ before, block }) => !before && block.is.block);
  const isOutermost = (loop: Node) => loop.is.loop && loop.parent!.parent?.is.function;
  const called = callsIn(outline.nodes.filter(isOutermost).flatMap(descendants)).map(
    ({ name }) => name,
  );
  return tops.filter(({ block: { parent } }) =>
    parent!.is.function ? called.includes(outline.grammar.nameOf(parent!)!) : isOutermost(parent!),
  );
}

export function* staleState(outline: Outline): Generator<Edit> {
  const variables = variablesIn(outline);
  for (const gap of roundsOf(outline)) {
    outline.spend(10 * variables.length);
    const round = gap.block.parent!;
    // In any other loop, a variable of the function itself is meant to last.
    const isOfTests = /^while\s*\(\s*(\w+\s*--|cin|scanf)/.test(round.text);
    const stale = variables.filter(
      (name) =>
        covers(scopeOf(name)!, gap.at) &&
        (functionAround(name) ? isOfTests && name.from < round.from : true) &&
        resetOf(name),
    );
    for (const name of stale)
      yield {
        ...trap([], [], 'stale-state', name),
        splices: gap.put(resetOf(name)!),
        lines: gap.lines,
      };
  }
}
