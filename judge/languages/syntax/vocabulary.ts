/** The conditions and statements that a program suggests by what it already says. */
import {
  clausesOf,
  distinct,
  isPure,
  knownAt,
  namesIn,
  type Outline,
  type Parsed,
  type Phrase,
  renamed,
  type Variable,
} from './outline.ts';
import { likeness } from './token-edits.ts';
import {
  allOf,
  asAssignment,
  asBinary,
  asCall,
  asIndexing,
  descendants,
  isList,
  type Node,
  unwrapped,
  valuesIn,
} from './tree.ts';

export interface Priced extends Phrase {
  cost: number;
}

export const fitting = <T extends Phrase>(outline: Outline, phrases: T[], known: Variable[]): T[] =>
  phrases.filter(({ text }) =>
    namesIn(outline, text).every((name) => known.some((one) => one.name === name)),
  );

export const cheapest = <T extends Priced>(phrases: T[]): T[] =>
  distinct(phrases.toSorted((a, b) => a.cost - b.cost));

/** The ways to say a phrase at a place: as it is, or with its names changed for their likes. */
export function fitted(outline: Outline, phrase: Priced, known: Variable[]): Priced[] {
  const names = namesIn(outline, phrase.text);
  outline.spend(names.length * (outline.variables.length / 4 + 20 * known.length));
  const standIns = names.map((name) => {
    const own = outline.variables.find((one) => one.name === name)!;
    const others = known.filter(
      (one) => one.name !== name && one.role === 'scalar' && own.role === 'scalar',
    );
    const isKnown = known.some((one) => one.name === name);
    const choices = others.map((one) => ({
      name: one.name,
      cost: (isKnown ? 1.9 : 1.1) - Math.min(isKnown ? 1.1 : 0.9, likeness(own, one)),
    }));
    return isKnown ? [{ name, cost: 0 }, ...choices] : choices;
  });
  let ways: { chosen: string[]; cost: number }[] = [{ chosen: [], cost: 0 }];
  for (const choices of standIns) {
    ways = ways
      .flatMap(({ chosen, cost }) =>
        choices
          .filter(({ name }) => !chosen.includes(name))
          .map((choice) => ({ chosen: [...chosen, choice.name], cost: cost + choice.cost })),
      )
      .sort((a, b) => a.cost - b.cost)
      .slice(0, 8);
  }
  return ways.map(({ chosen, cost }) => ({
    ...phrase,
    text: renamed(phrase.text, Object.fromEntries(names.map((name, at) => [name, chosen[at]]))),
    // Names change in groups, as from `r, c` to `nr, nc`, so each further one costs less.
    cost: phrase.cost + Math.min(cost, 0.6 + cost / 2),
  }));
}

/** Each test of, or addition to, a set. */
export function memberships({ nodes }: Outline): { set: Node; item: Node }[] {
  const calls = allOf(nodes, asCall).filter(
    ({ name, receiver, args }) =>
      /^(has|add|delete|remove|discard)$/.test(name) && receiver && args.length === 1,
  );
  const tests = allOf(nodes, asBinary).filter(({ operator }) => /^(not )?in$/.test(operator.text));
  return [
    ...calls.map(({ receiver, args }) => ({ set: receiver!, item: args[0] })),
    ...tests.map(({ left, right }) => ({ set: right, item: left })),
  ];
}

/** Each item that is put into a queue, stack or heap, and how to put in another. */
export function additions({ nodes }: Parsed): { call: Node; item: Node }[] {
  return allOf(nodes, asCall)
    .filter(
      ({ name, args }) =>
        /^(push|unshift|enqueue|append|appendleft|heappush|pushBack|pushFront)$/.test(name) &&
        args.length > 0,
    )
    .map(({ node, name, args }) => ({
      call: node,
      item: name === 'heappush' ? args.at(-1)! : args[0],
    }));
}

/** The values that a search starts from: those of the lists and first additions near its top. */
function seeds(outline: Outline): string[][] {
  outline.spend(3 * outline.nodes.length);
  const nested = outline.nodes
    .filter((node) => isList(node) && valuesIn(node).length === 1 && node.type !== 'ArrayPattern')
    .map((node) => valuesIn(node)[0]);
  const items = [...nested, ...additions(outline).map(({ item }) => item)].filter(isPure);
  return items.map((item) => (isList(item) ? valuesIn(item) : [item]).map(({ text }) => text));
}

/** A phrase with its own scalars changed, in order, for the parts of each item that is queued. */
function forEachSeed(
  outline: Outline,
  { text, line }: Phrase,
  key: string,
  cost: number,
): Priced[] {
  const names = namesIn(outline, key).filter(
    (name) => outline.variables.find((one) => one.name === name)!.role === 'scalar',
  );
  return seeds(outline).flatMap((parts) =>
    [0, 1]
      .filter((skip) => names.length > 0 && names.length + skip <= parts.length)
      .map((skip) => ({
        text: renamed(text, Object.fromEntries(names.map((name, at) => [name, parts[at + skip]]))),
        line,
        cost: cost + 0.3 * skip,
      })),
  );
}

const OPPOSITES: Record<string, string> = {
  '<': '>=',
  '>=': '<',
  '>': '<=',
  '<=': '>',
  '===': '!==',
  '!==': '===',
  '==': '!=',
  '!=': '==',
  in: 'not in',
  'not in': 'in',
};

function negation({ dialect }: Outline, text: string): string {
  if (text.startsWith(dialect.not)) return text.slice(dialect.not.length);
  const operators = text.match(/(?<= )([<>]=?|[!=]==?|not in|in)(?= )/g) ?? [];
  if (operators.length === 1)
    return text.replace(` ${operators[0]} `, ` ${OPPOSITES[operators[0]]} `);
  return dialect.not + (/\s/.test(text) ? `(${text})` : text);
}

/** Gives the conditions that could be tested at a place. */
export function clauseVocabulary(outline: Outline): (at: number) => Priced[] {
  const { dialect, nodes, conditions, variables } = outline;
  const priced = (text: string, { line }: Node, cost: number): Priced => ({ text, line, cost });
  const said = conditions
    .flatMap((condition) => clausesOf(outline, condition))
    .filter(({ text }) => !/\n|\+\+|--|pop|shift/.test(text));
  const cells = allOf(nodes, asIndexing).filter(
    ({ node }) => isPure(node) && asIndexing(node.parent!)?.list !== node,
  );
  const phrases = cheapest([
    ...said.map(({ text, line }) => ({ text, line, cost: 0.9 })),
    ...memberships(outline)
      .filter(({ item }) => isPure(item))
      .map(({ set, item }) =>
        priced(
          dialect.has(set.text, item.text),
          item,
          said.some(({ text }) => text.includes(set.text)) ? 0.8 : 0,
        ),
      ),
    ...cells.flatMap(({ node, list }) => {
      // A table that is written and never tested is a strong sign.
      const base = /^[\w$.]*/.exec(list.text)![0];
      const cost = said.some(({ text }) => text.includes(`${base}[`)) ? 1.3 : 0.2;
      return [
        priced(node.text, node, cost),
        ...valuesFor(outline, base).map((value) =>
          priced(dialect.equals(node.text, value), node, cost + 0.3),
        ),
      ];
    }),
    ...allOf(nodes, asAssignment)
      .filter(
        ({ target, value }) =>
          asIndexing(target) && isPure(value) && namesIn(outline, value.text).length > 0,
      )
      .flatMap(({ target, value }) =>
        ['<', '>'].map((operator) =>
          priced(`${value.text} ${operator} ${target.text}`, target, 0.8),
        ),
      ),
  ]);
  const indices = distinct(
    allOf(nodes, asIndexing).map(({ index, list }) => ({
      text: index.text,
      line: index.line,
      list,
    })),
  ).filter(({ text }) => namesIn(outline, text).length > 0 && !/\+\+|--/.test(text));
  const bounds = indices.flatMap(({ text, line, list }) =>
    [`${text} >= 0`, `${text} < ${dialect.length(list.text)}`].map((bound) => ({
      text: bound,
      line,
      cost: 0.7,
    })),
  );
  const hasInfinity = /Infinity|\binf\b/.test(outline.text);

  return (at) => {
    const known = knownAt(outline, at);
    const scalars = known.filter(({ role }) => role === 'scalar');
    const sizes = known
      .filter(({ role }) => role === 'container')
      .map((one) => ({ ...one, name: dialect.length(one.name) }));
    outline.spend(30 * known.length ** 2 + (variables.length * outline.text.length) / 50);
    const made = [...scalars, ...sizes].flatMap((a, index) => {
      const unused = a.isRead && !isOnlyCounted(outline, a.name) ? 0 : 1.6;
      const alone = [
        dialect.equals(a.name, '0'),
        `${a.name} < 0`,
        ...(hasInfinity && index < scalars.length
          ? [dialect.equals(a.name, dialect.infinity)]
          : []),
      ];
      const pairs = scalars
        .slice(0, index)
        .flatMap((b) =>
          [dialect.equals(a.name, b.name), `${a.name} > ${b.name}`, `${a.name} < ${b.name}`].map(
            (text) => priced(text, a.node, 2.6 - (b.isRead ? unused : 1.6)),
          ),
        );
      return [...alone.map((text) => priced(text, a.node, 1.9 - unused)), ...pairs];
    });
    const nodeVariables = variables.filter(
      ({ name }) =>
        known.some((one) => one.name === name) &&
        new RegExp(`\\b${name.replaceAll('$', '\\$')}\\.(val|next|left|right)\\b`).test(
          outline.text,
        ),
    );
    const all = [
      ...phrases.flatMap((phrase) => fitted(outline, phrase, known)),
      ...fitting(outline, bounds, known),
      ...made,
      ...nodeVariables.flatMap(({ name, node }) => [
        priced(name, node, 0.6),
        priced(`${name}.next`, node, 1.2),
      ]),
    ];
    outline.spend(20 * all.length);
    return cheapest(
      all.flatMap((phrase) => [phrase, { ...phrase, text: negation(outline, phrase.text) }]),
    );
  };
}

/** It is counted up or down, and never looked at. */
function isOnlyCounted({ nodes, spend }: Outline, name: string): boolean {
  spend(nodes.length / 5);
  const uses = nodes.filter(({ type, text }) => type === 'VariableName' && text === name);
  return uses.every(
    (use) => /Postfix|Unary/.test(use.parent!.type) || asAssignment(use.parent!)?.target === use,
  );
}

/** The constants that the items of a table are compared with or set to. */
function valuesFor({ nodes, spend }: Outline, base: string): string[] {
  spend(2 * nodes.length);
  const pairs = [
    ...allOf(nodes, asBinary).map(({ left, right }) => [left, right]),
    ...allOf(nodes, asAssignment).map(({ target, value }) => [target, value]),
  ];
  const values = pairs.filter(
    ([cell, value]) => cell.text.startsWith(`${base}[`) && /^(-?\d+|['"].*['"])$/.test(value.text),
  );
  return [...new Set(values.map(([, value]) => value.text))];
}

/** Statements that mark what the program tests: `seen.add(next)` for `seen.has(next)`. */
export function markings(outline: Outline): Priced[] {
  const { dialect, nodes, conditions } = outline;
  const found: Priced[] = [];
  function offer(text: string, at: Node, key: string, cost: number): void {
    found.push(
      { text, line: at.line, cost },
      ...forEachSeed(outline, { text, line: at.line }, key, cost + 0.4),
    );
  }
  for (const { set, item } of memberships(outline)) {
    offer(`${set.text}.add(${item.text})`, item, item.text, 0);
    offer(
      `${set.text}.${dialect.hasBraces ? 'delete' : 'discard'}(${item.text})`,
      item,
      item.text,
      outline.text.includes(`${set.text}.add`) ? 1 : 0.2,
    );
  }
  for (const { node, list } of allOf(conditions.flatMap(descendants), asIndexing)) {
    if (!isPure(node) || asIndexing(node.parent!)?.list === node) continue;
    const base = /^[\w$.]*/.exec(list.text)![0];
    const key = node.text.slice(base.length);
    const comparison = asBinary(node.parent!);
    const other =
      comparison && /^[<>]/.test(comparison.operator.text)
        ? unwrapped(comparison.left === node ? comparison.right : comparison.left)
        : undefined;
    if (other) offer(`${node.text} = ${other.text}`, node, key, 0);
    const isText = valuesFor(outline, base).some((value) => /['"]/.test(value));
    const usual = isText
      ? ["'0'", "'#'"]
      : comparison && /=/.test(comparison.operator.text)
        ? ['0', '1', '2']
        : [dialect.literal(true), '0'];
    for (const value of new Set([...usual, ...valuesFor(outline, base)]))
      offer(`${node.text} = ${value}`, node, key, 0.4);
    if (!isText) for (const sign of '+-') offer(`${node.text} ${sign}= 1`, node, key, 1);
  }
  for (const { target, operator, value } of allOf(nodes, asAssignment)) {
    if (asIndexing(target) && operator.text === '=')
      offer(
        `${target.text} = ${/^(true|True)$/.test(value.text) ? value.text : 0}`,
        target,
        target.text.replace(/^[\w$.]*/, ''),
        0.8,
      );
  }
  return cheapest(found);
}
