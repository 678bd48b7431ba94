/** Edits that put another value in the place of one. */
import type { Edit } from '../../edit.ts';
import { COSTS } from '../costs.ts';
import { knownAt, namesIn, type Outline, replacing, returnedValues } from '../outline.ts';
import { isPure } from '../parsed.ts';
import { distinct, fitting } from '../phrases/phrase.ts';
import { callsIn, type Node, tight } from '../tree.ts';
import { mayBeNumber, slotsOf } from './slots.ts';

/** A program that starts from infinity has to say something else when it finds nothing better. */
export function* leakedInfinities(outline: Outline): Generator<Edit> {
  const { write, words, main, text } = outline;
  if (!main || !words.signs.infinity.test(text)) return;
  for (const value of returnedValues(outline, main).filter(({ is }) => !is.number)) {
    const isInfinite = write.equals(tight(value), write.infinity);
    for (const instead of ['-1', '0'])
      yield replacing(
        value,
        write.choice(isInfinite, instead, value.text),
        'replace-infinity',
        COSTS.leakedInfinity,
      );
  }
}

/** A program that says yes at its end may have to check that its stack is empty. */
export function* leftovers(outline: Outline): Generator<Edit> {
  const { write, words, main, nodes } = outline;
  const last = main && returnedValues(outline, main).at(-1);
  if (last?.text !== write.literal(true)) return;
  const lists = callsIn(nodes).flatMap(({ name, receiver }) =>
    receiver && words.calls.addition.test(name) ? receiver : [],
  );
  for (const { text } of distinct(lists))
    yield replacing(last, write.equals(write.length(text), '0'), 'change-value', COSTS.leftover);
}

/** One step more or fewer along a linked list. */
export function* otherLinks(outline: Outline): Generator<Edit> {
  const { write, nodes } = outline;
  const links = nodes.filter(
    ({ is, text, children }) => is.access && text === write.field(children[0].text, 'next'),
  );
  for (const link of links)
    yield replacing(link, link.children[0].text, 'change-value', COSTS.link.dropped);
  const linked = new Set(links.flatMap(({ text, children }) => [text, children[0].text]));
  for (const node of [...slotsOf(outline), ...outline.conditions])
    if (linked.has(node.text))
      yield replacing(node, write.field(node.text, 'next'), 'change-value', COSTS.link.added);
}

/** It is what a call calls, or what an item or a field is taken from. */
const isHead = (node: Node): boolean =>
  node.parent!.children[0] === node && !!(node.parent!.is.call || node.parent!.is.access);

/** The short numeric expressions that the program has, and the sizes of its lists. */
function expressionsOf(outline: Outline): { text: string; line: number }[] {
  const {
    grammar: { types },
    nodes,
    write,
    variables,
  } = outline;
  const hasRows = (type?: string) =>
    !type || types!.roleOf(types!.itemOf(type) ?? '') === 'container';
  const sizes = variables
    .filter(({ role }) => role === 'container')
    .flatMap(({ name, node, type }) =>
      [name, ...(hasRows(type) ? [`${name}[0]`] : [])].map((of) => ({
        text: write.length(of),
        line: node.line,
      })),
    );
  const parts = nodes.filter(
    (node) =>
      (node.is.access || node.is.binary || node.is.call) &&
      node.text.length < 30 &&
      isPure(outline, node) &&
      mayBeNumber(outline, node) &&
      !isHead(node),
  );
  return distinct([...parts, ...sizes]);
}

export function* otherExpressions(outline: Outline): Generator<Edit> {
  const {
    write,
    words: { signs },
  } = outline;
  const { related, unrelated, linesPerUnit, farthest, offLengths } = COSTS.otherExpression;
  const { variable, sum, larger, offUnread, offReturned } = COSTS.otherValue;
  const slots = slotsOf(outline).filter((slot) => mayBeNumber(outline, slot));
  const expressions = expressionsOf(outline);
  for (const slot of slots) {
    const known = knownAt(outline, slot.from);
    const own = namesIn(outline, slot.text);
    const isReturned = slot.parent!.is.return;
    for (const { text, line } of fitting(outline, expressions, known)) {
      const cost =
        (namesIn(outline, text).some((name) => own.includes(name)) ? related : unrelated) +
        Math.min(farthest, Math.abs(line - slot.line) / linesPerUnit) -
        (signs.length.test(text) && signs.length.test(slot.text) ? offLengths : 0);
      yield replacing(slot, text, 'change-value', cost);
    }
    for (const { name, isRead } of known.filter(({ role }) => role === 'scalar')) {
      const off = isRead ? 0 : offUnread;
      if (!slot.is.variable)
        yield replacing(
          slot,
          name,
          'change-value',
          variable - off - (isReturned ? offReturned : 0),
        );
      if (slot.is.number || own.includes(name)) continue;
      yield replacing(slot, `${slot.text} + ${name}`, 'add-term', sum - off);
      yield replacing(slot, write.extreme('max', slot.text, name), 'add-term', larger - off);
    }
    if (slot.is.variable)
      for (const constant of ['0', '1', '-1'])
        yield replacing(
          slot,
          constant,
          'change-value',
          COSTS.constantValue[isReturned ? 'returned' : 'other'],
        );
  }
}
