/** The conditions that a program suggests by what it already says. */
import { memberships, tableIn, valuesFor } from '../containers.ts';
import { COSTS } from '../costs.ts';
import { clausesOf, knownAt, namesIn, type Outline } from '../outline.ts';
import { isPure } from '../parsed.ts';
import { assignmentsIn, indexingsIn } from '../tree.ts';
import type { Variable } from '../variables.ts';
import { cheapest, distinct, fitted, fitting, type Phrase } from './phrase.ts';

/** The fields of the judge's own lists and trees. */
const NODE_FIELDS = ['val', 'next', 'left', 'right'];

/** With the language's `not` put before it, or taken off. */
export const toggled = ({ write: { not }, words: { signs } }: Outline, text: string): string =>
  text.startsWith(not)
    ? text.slice(not.length)
    : not + ((signs.loose ?? /\s/).test(text) ? `(${text})` : text);

/** Turns a lone comparison round by its operator. */
function negator(outline: Outline): (text: string) => string {
  const { opposites } = outline.words;
  const comparing = new RegExp(`(?<= )(${Object.keys(opposites).join('|')})(?= )`, 'g');
  return (text) => {
    const [operator, another] = text.match(comparing) ?? [];
    return operator && !another && !text.startsWith(outline.write.not)
      ? text.replace(` ${operator} `, ` ${opposites[operator]} `)
      : toggled(outline, text);
  };
}

/** What the program tests, and the tests of what it stores. */
function ownClauses(outline: Outline): Phrase[] {
  const {
    write,
    words: { signs },
    nodes,
    conditions,
  } = outline;
  const said = conditions
    .flatMap((condition) => clausesOf(outline, condition))
    .filter(
      ({ text }) => !text.includes('\n') && !signs.effect.test(text) && !signs.removal.test(text),
    );
  const isTested = (part: string) => said.some(({ text }) => text.includes(part));
  const ofSets = memberships(outline)
    .filter(({ item }) => isPure(outline, item))
    .map(({ set, item }) => ({
      text: write.has(set.text, item.text),
      cost: COSTS.setClause[isTested(set.text) ? 'tested' : 'untested'],
    }));
  const ofCells = indexingsIn(nodes)
    .filter(({ node }) => isPure(outline, node) && node.parent!.indexing?.list !== node)
    .flatMap(({ node: { text }, list }) => {
      // A table that is written and never tested is a strong sign.
      const table = tableIn(list.text);
      const cost = COSTS.cellClause[isTested(`${table}[`) ? 'tested' : 'untested'];
      const compared = valuesFor(outline, table).map((value) => ({
        text: write.equals(text, value),
        cost: cost + COSTS.cellClause.ifCompared,
      }));
      return [{ text, cost }, ...compared];
    });
  const improving = assignmentsIn(nodes)
    .filter(
      ({ target, value }) =>
        target.indexing && isPure(outline, value) && namesIn(outline, value.text).length > 0,
    )
    .flatMap(({ target, value }) =>
      ['<', '>'].map((operator) => ({
        text: `${value.text} ${operator} ${target.text}`,
        cost: COSTS.clause.improves,
      })),
    );
  return cheapest([
    ...said.map(({ text }) => ({ text, cost: COSTS.clause.said })),
    ...ofSets,
    ...ofCells,
    ...improving,
  ]);
}

function bounds(outline: Outline): Phrase[] {
  const { write, words, nodes } = outline;
  return distinct(indexingsIn(nodes).map(({ index, list }) => ({ text: index.text, list })))
    .filter(({ text }) => namesIn(outline, text).length > 0 && !words.signs.effect.test(text))
    .flatMap(({ text, list }) => [`${text} >= 0`, `${text} < ${write.length(list.text)}`])
    .map((text) => ({ text, cost: COSTS.clause.bound }));
}

/** It is counted up or down, and never looked at. */
function isOnlyCounted({ nodes, spend }: Outline, name: string): boolean {
  spend(nodes.length / 5);
  const uses = nodes.filter(({ is, text }) => is.variable && text === name);
  return uses.every((use) => use.parent!.is.step || use.parent!.assignment?.target === use);
}

/** Of each number and length: with zero, with infinity, and with each other. */
function comparisons(outline: Outline, known: Variable[], hasInfinity: boolean): Phrase[] {
  const { write } = outline;
  const { alone, pair, offUnread } = COSTS.scalarClause;
  const scalars = known.filter(({ role }) => role === 'scalar');
  const sizes = known
    .filter(({ role }) => role === 'container')
    .map((one) => ({ ...one, name: write.length(one.name) }));
  return [...scalars, ...sizes].flatMap((a, index) => {
    const off = a.isRead && !isOnlyCounted(outline, a.name) ? 0 : offUnread;
    const withConstants = [
      write.equals(a.name, '0'),
      `${a.name} < 0`,
      ...(hasInfinity && index < scalars.length ? [write.equals(a.name, write.infinity)] : []),
    ];
    const pairs = scalars
      .slice(0, index)
      .flatMap((b) =>
        [write.equals(a.name, b.name), `${a.name} > ${b.name}`, `${a.name} < ${b.name}`].map(
          (text) => ({ text, cost: pair - (b.isRead ? off : offUnread) }),
        ),
      );
    return [...withConstants.map((text) => ({ text, cost: alone - off })), ...pairs];
  });
}

/** Whether a node of a list or a tree is there, and whether its next is. */
function nodeTests({ write, variables, text }: Outline, known: Variable[]): Phrase[] {
  const isSaid = (code: string) => new RegExp(`\\b${code.replace(/[$.]/g, '\\$&')}\\b`).test(text);
  const isNode = (name: string) =>
    text.includes(write.field(name, '')) &&
    NODE_FIELDS.some((field) => isSaid(write.field(name, field)));
  return variables
    .filter(({ name }) => known.some((one) => one.name === name) && isNode(name))
    .flatMap(({ name }) => [
      { text: name, cost: COSTS.clause.node },
      { text: write.field(name, 'next'), cost: COSTS.clause.nextNode },
    ]);
}

/** Gives the conditions that could be tested at a place. */
export function clauseVocabulary(outline: Outline): (at: number) => Phrase[] {
  const [own, ofIndices, negated] = [ownClauses(outline), bounds(outline), negator(outline)];
  const hasInfinity = outline.words.signs.infinity.test(outline.text);
  return (at) => {
    const known = knownAt(outline, at);
    outline.spend(30 * known.length ** 2 + (outline.variables.length * outline.text.length) / 50);
    const compared = comparisons(outline, known, hasInfinity);
    const all = [
      ...own.flatMap((phrase) => fitted(outline, phrase, known)),
      ...fitting(outline, ofIndices, known),
      ...compared,
      ...nodeTests(outline, known),
    ];
    outline.spend(20 * all.length);
    return cheapest(all.flatMap((phrase) => [phrase, { ...phrase, text: negated(phrase.text) }]));
  };
}
