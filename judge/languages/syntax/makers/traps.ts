/** Traps that more than one language has, for a dialect to list. Each comes with the edit that avoids it. */
import { clip } from '../../../base/text.ts';
import type { Edit, Splice } from '../../edit.ts';
import { COSTS } from '../costs.ts';
import { statementsOf } from '../gaps.ts';
import { clausesOf, type Outline } from '../outline.ts';
import {
  type Assignment,
  binariesIn,
  callsIn,
  descendants,
  type Node,
  sibling,
  type Span,
  unwrapped,
} from '../tree.ts';

export const SHARED_TRAP_WORDS = {
  'glued-key': (key: string) =>
    `${key} puts nothing between its parts, so 1 and 12 make the same key as 11 and 2.`,
  'falsy-lookup': (lookup: string) =>
    `${lookup} counts as false for a stored 0, and not only for a missing key.`,
  overwritten: (second: string, target: string, first: string) =>
    `${second} reads ${target} after ${first} has replaced it.`,
};

/** Puts each of `texts` in the place of its span. `Name` lists the traps that have words. */
export type TrapEdit<Name extends string> = (
  at: Span[],
  texts: string[],
  name: Name,
  ...parts: { text: string }[]
) => Edit;

export const trapEdit: TrapEdit<string> = (at, texts, name, ...parts) => ({
  splices: at.map(({ from, to }, index): Splice => ({ from, to, text: texts[index] })),
  lines: at.map(({ line }) => line),
  kind: 'avoid-trap',
  cost: COSTS.trap,
  trap: {
    name,
    parts: parts.map(({ text }) => clip(text.replaceAll('`', '').replace(/\s+/g, ' '), 50)),
  },
});

const trap: TrapEdit<keyof typeof SHARED_TRAP_WORDS> = trapEdit;

function termsOf(node: Node): Node[] {
  const sum = node.binary;
  return sum?.operator.text === '+' ? [...termsOf(sum.left), sum.right] : [unwrapped(node)];
}

export interface Gluing {
  /** With commas between its parts, if the node joins text in some other way than by `+`. */
  separated(node: Node): string | undefined;
  /** A value that is turned into text. */
  conversion: RegExp;
}

/** All keys must change together, or they would no longer match. */
export function gluedKeys({ nodes, write }: Outline, { separated, conversion }: Gluing): Edit[] {
  const glued = new Map<Node, string>();
  for (const node of nodes) {
    const text = separated(node);
    if (text) glued.set(node, text);
  }
  for (const { node } of binariesIn(nodes)) {
    const terms = termsOf(node);
    const parts = terms.filter(({ text }) => !/^(''|"")$/.test(text));
    const isText = parts.length < terms.length || parts.every(({ text }) => conversion.test(text));
    const isWhole =
      node.parent!.binary?.operator.text !== '+' &&
      descendants(node).every((inner) => !glued.has(inner));
    if (isText && isWhole && parts.length > 1)
      glued.set(node, parts.map(({ text }) => text).join(` + ${write.quoted(',')} + `));
  }
  const [first] = glued.keys();
  return first ? [trap([...glued.keys()], [...glued.values()], 'glued-key', first)] : [];
}

export function* falsyLookups(outline: Outline): Generator<Edit> {
  const { write, words, conditions } = outline;
  for (const condition of conditions) {
    const tested = clausesOf(outline, condition).map(({ text }) => text.replace(write.not, ''));
    for (const { node, name, receiver, args } of callsIn(descendants(condition))) {
      if (
        words.calls.lookup?.test(name) &&
        receiver &&
        args.length === 1 &&
        tested.includes(node.text)
      )
        yield trap([node], [write.has(receiver.text, args[0].text)], 'falsy-lookup', node);
    }
  }
}

export function plainAssignmentIn(statement?: Node): Assignment | undefined {
  const found = statement?.assignment ?? statement?.children[0]?.assignment;
  return found?.operator.text === '=' ? found : undefined;
}

/** Two assignments in a row, of which the second wanted the old value of the first. */
export function* overwrittenValues(outline: Outline): Generator<Edit> {
  const { write, source } = outline;
  for (const statement of statementsOf(outline)) {
    const [first, second] = [statement, sibling(statement, 1)].map(plainAssignmentIn);
    if (!first || !second) continue;
    if (!descendants(second.value).some(({ text }) => text === first.target.text)) continue;
    const text = write.together(
      [first.target.text, second.target.text],
      [first.value.text, second.value.text],
      source.slice(0, statement.from),
    );
    const both = { ...first.node, to: second.node.to };
    yield {
      ...trap([both], [text], 'overwritten', second.node, first.target, first.node),
      lines: [first.node.line, second.node.line],
    };
  }
}
