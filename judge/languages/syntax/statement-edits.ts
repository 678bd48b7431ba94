/** Edits that drop, move or add a statement. */
import type { Edit } from '../edit.ts';
import { type Gap, gapsOf, lifted, removal, statementsOf } from './gaps.ts';
import {
  distinct,
  isPure,
  knownAt,
  namesIn,
  type Outline,
  paramsOf,
  renamed,
  replacing,
  returnedValues,
} from './outline.ts';
import {
  allOf,
  asCall,
  closest,
  covers,
  descendants,
  isFunction,
  isLoop,
  lastLineOf,
  type Node,
} from './tree.ts';
import {
  additions,
  cheapest,
  clauseVocabulary,
  fitted,
  fitting,
  markings,
  type Priced,
} from './vocabulary.ts';

const FARTHEST_MOVE = 14;

const distance = ({ lines: [above, below] }: Gap, line: number): number =>
  Math.min(Math.abs(above - line), Math.abs(below - line));

export function* dropsAndMoves(outline: Outline): Generator<Edit> {
  const gaps = gapsOf(outline);
  for (const statement of statementsOf(outline)) {
    const { line, type } = statement;
    const within = closest(statement, isFunction);
    const taken = removal(outline, statement);
    const isShort = lastLineOf(statement) - line <= 3;
    if (type !== 'VariableDeclaration')
      yield {
        splices: [taken],
        lines: [line],
        kind: 'drop-statement',
        cost: isShort ? 1.6 : 3,
      };
    if (type === 'ReturnStatement')
      yield replacing(
        statement,
        statement.text.replace(/^return[^;]*/, 'continue'),
        'change-statement',
        2,
      );
    if (/^(Break|Continue)/.test(type)) {
      for (const { text } of distinct(returnedValues(outline, within)))
        yield replacing(
          statement,
          statement.text.replace(/^\w+/, () => `return ${text}`),
          'change-statement',
          2.2,
        );
    }
    if (type === 'ExpressionStatement' && asCall(statement.children[0]))
      yield* usesOfResult(outline, statement);

    const own = descendants(statement).filter((node) =>
      outline.variables.some((variable) => variable.node === node),
    );
    const needed = {
      text: renamed(statement.text, Object.fromEntries(own.map(({ text }) => [text, '0']))),
      line,
    };
    for (const gap of gaps) {
      const isSamePlace =
        gap.before === statement ||
        gap.after === statement ||
        (covers(statement, gap.at) && covers(statement, gap.block.from));
      const away = Math.min(distance(gap, line), distance(gap, lastLineOf(statement)));
      if (isSamePlace || gap.within !== within || away > FARTHEST_MOVE) continue;
      if (fitting(outline, [needed], knownAt(outline, gap.at)).length === 0) continue;
      const isAtEdge = !gap.before || !gap.after || isLoop(gap.before) || isLoop(gap.after);
      const put = gap.put(lifted(outline, statement));
      yield {
        // An insertion may begin where the removed line ends.
        splices: [
          taken,
          ...put.map((one) =>
            one.from > taken.from && one.to < taken.to
              ? { ...one, from: taken.to, to: taken.to }
              : one,
          ),
        ],
        lines: [line, ...gap.lines],
        kind: 'move-statement',
        cost: 1.9 + away / 8 + (isAtEdge || away <= 1 ? 0 : 0.7) + (isShort ? 0 : 1),
      };
    }
  }
}

/** For a call of the program's own function whose result is thrown away. */
function* usesOfResult(outline: Outline, statement: Node): Generator<Edit> {
  const { dialect, variables } = outline;
  const call = statement.children[0];
  if (!variables.some(({ name }) => name === asCall(call)!.name)) return;
  const forms = [
    `return ${call.text}`,
    dialect.guard(call.text, `return ${dialect.literal(true)}`),
    dialect.guard(dialect.not + call.text, `return ${dialect.literal(false)}`),
  ];
  for (const form of forms) yield replacing(call, form, 'use-result', 1.8);
}

/** What the program does somewhere, its mirror image, its undoing, and the stepping of its variables. */
function statementVocabulary(outline: Outline): Priced[] {
  const { dialect, variables, nodes, main } = outline;
  const simple = statementsOf(outline)
    .filter(
      ({ type, text }) =>
        /^(Expression|Assign|Update)Statement$/.test(type) && !/\n|print|console/.test(text),
    )
    .map(({ text, line }) => ({ text: text.replace(/;$/, ''), line }));
  const scalars = variables.filter(({ role }) => role === 'scalar');
  outline.spend(20 * variables.length ** 2);
  const mirrored = simple.flatMap(({ text, line }) => {
    const names = namesIn(outline, text).filter((name) => scalars.some((one) => one.name === name));
    outline.spend(names.length ** 2 * text.length);
    const pairs = names.flatMap((a, at) =>
      names
        .slice(at + 1)
        .map((b) => ({ text: renamed(text, { [a]: b, [b]: a }), line, cost: 0.5 })),
    );
    const sides = text.replace(/\b(left|right)\b/g, (side) => (side === 'left' ? 'right' : 'left'));
    const signs = [...text.matchAll(/ [+-] /g)].map(
      ({ 0: sign, index }) =>
        text.slice(0, index) + (sign === ' + ' ? ' - ' : ' + ') + text.slice(index + 3),
    );
    return [...pairs, ...[sides, ...signs].map((other) => ({ text: other, line, cost: 0.7 }))];
  });
  const undone = simple.flatMap(({ text, line }) =>
    dialect.undoings.flatMap(([doing, undoing]) =>
      doing.test(text) ? { text: text.replace(doing, undoing), line, cost: 0.7 } : [],
    ),
  );

  const counters = scalars.filter(
    ({ name, node }) =>
      node.parent!.children.some(
        (child, at, all) =>
          all[at - 2] === node && /^(-?\d+|true|false|True|False)$/.test(child.text),
      ) && !new RegExp(`const ${name}\\b`).test(node.parent!.text),
  );
  const stepped = counters.flatMap(({ name, node: { line } }) => {
    // A counter that never changes is a strong sign.
    const changes = new RegExp(`\\b${name}( *[-+|]?=[^=]|\\+\\+|--)|(\\+\\+|--)${name}\\b`, 'g');
    const cost = (outline.text.match(changes) ?? []).length <= 1 ? -0.4 : 1;
    const texts = [
      `${name} += 1`,
      `${name} -= 1`,
      `${name} = 0`,
      `${name} = ${dialect.literal(true)}`,
    ];
    const kept = scalars
      .filter((other) => other.name !== name)
      .map((other) => ({
        text: `${name} = ${dialect.extreme('max')}(${name}, ${other.name})`,
        line: other.node.line,
        cost: cost + 1.2,
      }));
    return [...texts.map((text) => ({ text, line: NaN, cost })), ...kept].map((phrase) => ({
      ...phrase,
      line: phrase.line || -line,
    }));
  });
  const handedOn = variables.flatMap((a) =>
    variables
      .filter(
        (b) =>
          a.name !== b.name &&
          a.role !== 'function' &&
          b.role !== 'function' &&
          a.node.from < b.node.from &&
          !/^const/.test(a.node.parent!.text) &&
          a.node.parent!.type !== 'ParamList',
      )
      .map((b) => ({
        text: `${a.name} = ${b.name}`,
        line: -1,
        cost: a.role === b.role ? (a.role === 'container' || !b.isRead ? 0.9 : 2.2) : 2.6,
      })),
  );
  const linked = nodes
    .filter((node) => /^[\w$]+\.next$/.test(node.text))
    .flatMap(({ text, line }) =>
      [`${text.split('.')[0]} = ${text}`, `${text} = ${dialect.literal(null)}`].map((made) => ({
        text: made,
        line,
        cost: 0.8,
      })),
    );
  const sorted = (main ? paramsOf(main) : []).map((name) => ({
    text: dialect.sort(name),
    line: main!.line,
    cost: 1.2,
  }));
  const hasAdditions = additions(outline).length > 0;
  const queued = allOf(nodes, asCall)
    .filter(({ name }) => /^(shift|pop|popleft)$/.test(name) && hasAdditions)
    .flatMap(({ receiver, node }) =>
      receiver
        ? scalars.map(({ name, node: { line } }) => ({
            text: `${receiver.text}.${dialect.hasBraces ? 'push' : 'append'}(${name})`,
            line,
            cost: line > node.line ? 1.3 : 2.2,
          }))
        : [],
    );
  return cheapest([
    ...markings(outline),
    ...simple.map((phrase) => ({ ...phrase, cost: 0.9 })),
    ...mirrored,
    ...undone,
    ...stepped,
    ...handedOn,
    ...linked,
    ...sorted,
    ...queued,
  ]);
}

export function* insertions(outline: Outline): Generator<Edit> {
  const [vocabulary, added] = [statementVocabulary(outline), additions(outline)];
  for (const gap of gapsOf(outline)) {
    const known = knownAt(outline, gap.at);
    const kind = 'add-statement';
    const isBesideAddition = added.some(({ call }) => call.parent === gap.after);
    // Order within a run of plain statements seldom matters, so the ends of a block stand for it.
    const isTelling =
      !gap.after || isBesideAddition || isLoop(gap.after) || gap.after.type === 'ReturnStatement';
    const phrases = vocabulary.flatMap((phrase) =>
      phrase.cost < 1 && phrase.line > 0
        ? fitted(outline, phrase, known)
        : fitting(outline, [phrase], known),
    );
    for (const { text, line, cost } of cheapest(phrases)) {
      // A phrase with no line of its own belongs in any loop.
      const away = line > 0 ? Math.min(0.7, distance(gap, line) / 8) : gap.loop ? 0.2 : 1;
      yield {
        splices: gap.put(text),
        lines: gap.lines,
        kind,
        cost: 1.6 + cost + away + (isTelling ? 0 : 0.8),
      };
    }
    if (gap.loop && !gap.after)
      for (const exit of ['break', 'continue'])
        yield { splices: gap.put(exit), lines: gap.lines, kind, cost: 2 };
    if (!gap.after)
      for (const exit of returnsAt(outline, gap))
        yield {
          splices: gap.put(exit),
          lines: gap.lines,
          kind,
          cost: gap.block.parent === gap.within ? 1.2 : 2.8,
        };
  }
}

function returnsAt(outline: Outline, { within, at }: Gap): string[] {
  if (!within) return [];
  const values = fitting(
    outline,
    distinct(returnedValues(outline, within).filter(isPure)),
    knownAt(outline, at),
  ).map(({ text }) => text);
  const truths = [true, false].map(outline.dialect.literal);
  if (returnedValues(outline, within).length === 0 && within !== outline.main) return ['return'];
  const usual = values.some((value) => truths.includes(value))
    ? truths
    : ['-1', '0', ...(values.length === 0 ? [...truths, '[]'] : [])];
  const latest =
    values.length === 0
      ? knownAt(outline, at)
          .filter(({ role }) => role !== 'function')
          .map(({ name }) => name)
      : [];
  return [...new Set([...values, ...usual, ...latest])].map((value) => `return ${value}`);
}

export function* guards(outline: Outline): Generator<Edit> {
  const vocabulary = clauseVocabulary(outline);
  const isSetUp = (node?: Node) => /^(VariableDeclaration|AssignStatement)$/.test(node?.type ?? '');
  for (const gap of gapsOf(outline)) {
    // A guard stands at the top of its block, after the names that it tests, or before a return.
    const isBeforeReturn = gap.after?.type === 'ReturnStatement' && gap.block.parent === gap.within;
    if (!gap.after || (isSetUp(gap.after) && gap.before)) continue;
    const isUsual = !gap.before || isSetUp(gap.before) || isBeforeReturn;
    const exits = [
      ...(gap.loop ? [{ exit: 'continue', cost: 0 }] : []),
      ...returnsAt(outline, gap).map((exit) => ({ exit, cost: gap.loop ? 1.1 : 0.3 })),
    ];
    for (const { text, cost } of vocabulary(gap.at)) {
      const isAboutThisBlock = namesIn(outline, text).some((name) =>
        outline.variables.some(
          (one) => one.name === name && covers(gap.block.parent ?? gap.block, one.node.from),
        ),
      );
      for (const { exit, cost: more } of exits) {
        const price = 2 + cost + more + (isUsual ? 0 : 1) + (isAboutThisBlock ? 0 : 1.5);
        yield {
          splices: gap.put(outline.dialect.guard(text, exit)),
          lines: gap.lines,
          kind: 'add-check',
          cost: price,
        };
      }
    }
  }
}

/** A statement that should run only sometimes, such as a store that overwrites what is there. */
export function* conditionals(outline: Outline): Generator<Edit> {
  const { dialect } = outline;
  const vocabulary = clauseVocabulary(outline);
  for (const statement of statementsOf(outline)) {
    const { type, text, from } = statement;
    if (!/^(Expression|Assign|Update)Statement$/.test(type) || text.includes('\n')) continue;
    const onlyIf = (condition: string, cost: number) =>
      replacing(statement, dialect.guard(condition, text), 'make-conditional', cost);
    const [, table, key] =
      /^([\w$.]+)\[([^\]]+)\] = /.exec(text) ?? /^([\w$.]+)\.set\(([^,]+),/.exec(text) ?? [];
    if (table) {
      const tests = [dialect.has(table, key), `${table}[${key}]`];
      for (const test of tests) yield onlyIf(`${dialect.not}(${test})`, 1.8);
    }
    const own = namesIn(outline, text);
    for (const phrase of vocabulary(from)) {
      const isRelated = namesIn(outline, phrase.text).some((name) => own.includes(name));
      if (isRelated && phrase.cost < 1.5) yield onlyIf(phrase.text, 2.6 + phrase.cost);
    }
  }
}
