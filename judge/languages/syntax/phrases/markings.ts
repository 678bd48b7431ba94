/** Statements that mark what the program tests: it adds to a set what it looks for there. */
import { additions, memberships, tableIn, valuesFor } from '../containers.ts';
import { COSTS } from '../costs.ts';
import { namesIn, type Outline, renamed } from '../outline.ts';
import { isPure } from '../parsed.ts';
import {
  assignmentsIn,
  descendants,
  indexingsIn,
  type Node,
  unwrapped,
  valuesIn,
} from '../tree.ts';
import { cheapest, type Phrase } from './phrase.ts';

/** The values that a search starts from: those of the lists and first additions near its top. */
function seeds(outline: Outline): string[][] {
  outline.spend(3 * outline.nodes.length);
  const nested = outline.nodes
    .filter((node) => node.is.list && !node.is.pattern && valuesIn(node).length === 1)
    .map((node) => valuesIn(node)[0]);
  return [...nested, ...additions(outline).map(({ item }) => item)]
    .filter((item) => isPure(outline, item))
    .map((item) => (item.is.list ? valuesIn(item) : [item]).map(({ text }) => text));
}

/** A phrase with the scalars of its key changed, in order, for the parts of each item that is queued. */
function forEachSeed(outline: Outline, { text, line, cost }: Phrase, key: string): Phrase[] {
  const names = namesIn(outline, key).filter(
    (name) => outline.variables.find((one) => one.name === name)!.role === 'scalar',
  );
  return seeds(outline).flatMap((parts) =>
    [0, 1]
      .filter((skip) => names.length > 0 && names.length + skip <= parts.length)
      .map((skip) => ({
        text: renamed(text, Object.fromEntries(names.map((name, at) => [name, parts[at + skip]]))),
        line,
        cost: cost + COSTS.marking.ifSeed + COSTS.marking.perSkippedPart * skip,
      })),
  );
}

export function markings(outline: Outline): Phrase[] {
  const { write, nodes, conditions } = outline;
  const { marking } = COSTS;
  const truth = write.literal(true);
  const found: Phrase[] = [];
  function offer(text: string, { line }: Node, key: string, cost: number): void {
    found.push({ text, line, cost }, ...forEachSeed(outline, { text, line, cost }, key));
  }
  for (const { set, item } of memberships(outline)) {
    const isAddedTo = outline.text.includes(write.add(set.text, '').replace(/\(\)$/, ''));
    offer(write.add(set.text, item.text), item, item.text, marking.added);
    offer(
      write.remove(set.text, item.text),
      item,
      item.text,
      isAddedTo ? marking.removedAndAdded : marking.removed,
    );
  }
  for (const { node, list } of indexingsIn(conditions.flatMap(descendants))) {
    if (!isPure(outline, node) || node.parent!.indexing?.list === node) continue;
    const table = tableIn(list.text);
    const key = node.text.slice(table.length);
    const comparison = node.parent!.binary;
    if (comparison && /^[<>]/.test(comparison.operator.text)) {
      const other = unwrapped(comparison.left === node ? comparison.right : comparison.left);
      offer(`${node.text} = ${other.text}`, node, key, marking.improved);
    }
    const isText = valuesFor(outline, table).some((value) => /['"]/.test(value));
    const usual = isText
      ? ['0', '#'].map(write.quoted)
      : comparison?.operator.text.includes('=')
        ? ['0', '1', '2']
        : [truth, '0'];
    for (const value of new Set([...usual, ...valuesFor(outline, table)]))
      offer(`${node.text} = ${value}`, node, key, marking.set);
    if (!isText)
      for (const sign of '+-') offer(`${node.text} ${sign}= 1`, node, key, marking.counted);
  }
  for (const { target, operator, value } of assignmentsIn(nodes)) {
    if (!target.indexing || operator.text !== '=') continue;
    const key = target.text.slice(tableIn(target.text).length);
    offer(`${target.text} = ${value.text === truth ? truth : 0}`, target, key, marking.reset);
  }
  return cheapest(found);
}
