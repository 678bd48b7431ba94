/** Edits that add to an expression, take from it, or put another in its place. */
import type { Edit } from '../edit.ts';
import {
  clausesOf,
  distinct,
  isPure,
  knownAt,
  namesIn,
  type Outline,
  replacing,
  returnedValues,
  tight,
} from './outline.ts';
import {
  allOf,
  asAssignment,
  asBinary,
  asCall,
  asIndexing,
  closest,
  isFunction,
  isList,
  isValue,
  type Node,
  valuesIn,
} from './tree.ts';
import { clauseVocabulary, fitting } from './vocabulary.ts';

/** The places that hold one whole value: an argument, an index, a side of a comparison and so on. */
function slotsOf({ nodes, variables }: Outline): Node[] {
  return nodes.filter((node) => {
    const { parent } = node;
    if (
      !parent ||
      !isValue(node) ||
      isFunction(node) ||
      node.text.includes('\n') ||
      variables.some((one) => one.node === node)
    )
      return false;
    const isAssigned = /=$/.test(parent.children[parent.children.indexOf(node) - 1]?.text);
    const isCompared = /^[<>=!]/.test(asBinary(parent)?.operator.text ?? '');
    const isListed =
      /^(ArgList|ReturnStatement|Slice|Property|ConditionalExpression|AssignStatement)$/.test(
        parent.type,
      ) || isList(parent);
    const isTarget =
      parent.type === 'AssignStatement' &&
      parent.children.some(({ text, from }) => text === '=' && from > node.from);
    return (
      !isTarget &&
      (isAssigned ||
        isCompared ||
        isListed ||
        parent.type === 'Subscript' ||
        asIndexing(parent)?.index === node)
    );
  });
}

const roleAt = (outline: Outline, node: Node) =>
  knownAt(outline, node.from).find(({ name }) => name === node.text)?.role;

const mayBeNumber = (outline: Outline, node: Node): boolean =>
  !/String|Array|Tuple|Object|Dict|Set|New|Bool|None|null/.test(node.type) &&
  !/^([<>=!]=*|&&|\|\||and|or|in|not in)$/.test(asBinary(node)?.operator.text ?? '') &&
  (roleAt(outline, node) ?? 'scalar') === 'scalar';

export function* adjustments(outline: Outline): Generator<Edit> {
  const { nodes, dialect } = outline;
  for (const slot of slotsOf(outline)) {
    if (slot.type === 'Number') continue;
    const isNumber = mayBeNumber(outline, slot);
    if (isNumber) {
      const base = /^(\+|-|\*)$/.test(asBinary(slot)?.operator.text ?? '')
        ? slot.text
        : tight(slot);
      for (const sign of '+-') yield replacing(slot, `${base} ${sign} 1`, 'off-by-one', 1.9);
      yield replacing(slot, `-${tight(slot)}`, 'change-sign', 3.2);
    }
    const isWhole = slot.type === 'VariableName' || slot.type === 'MemberExpression';
    const isContainer = roleAt(outline, slot) === 'container';
    if (isWhole)
      for (const wrapper of dialect.wrappers.container)
        yield replacing(
          slot,
          wrapper.replace('$', () => slot.text),
          'copy',
          isContainer ? 1.7 : 3.4,
        );
    if (isNumber)
      for (const wrapper of dialect.wrappers.scalar)
        yield replacing(
          slot,
          wrapper.replace('$', () => slot.text),
          'convert',
          3.6,
        );
  }
  for (const { node, left, operator, right } of allOf(nodes, asBinary)) {
    if (!/^[-+*/%|&^]+$/.test(operator.text) || /&&|\|\|/.test(operator.text)) continue;
    for (const side of [left, right])
      yield replacing(node, side.text, 'drop-term', side === left ? 1.5 : 2.4);
    const inner = asBinary(left);
    if (inner) yield replacing(left, `(${left.text})`, 'add-brackets', 1.8);
    if (asBinary(right))
      yield replacing(
        { ...left, to: asBinary(right)!.left.to },
        `(${left.text} ${operator.text} ${asBinary(right)!.left.text})`,
        'add-brackets',
        1.8,
      );
  }
  for (const { node, list, index } of allOf(nodes, asIndexing)) {
    const outer = asIndexing(list);
    if (outer)
      yield replacing(
        node,
        `${outer.list.text}[${index.text}][${outer.index.text}]`,
        'swap-indices',
        1.2,
      );
  }
  for (const { node, name, args } of allOf(nodes, asCall)) {
    if (/^(min|max|abs|sorted|reversed|set)$/.test(name))
      for (const arg of args) yield replacing(node, tight(arg), 'drop-call', 2.6);
    if (name === 'range' && args.length === 1)
      yield replacing(args[0], `1, ${args[0].text}`, 'change-bound', 2);
    if (name === 'range' && args.length === 2) yield replacing(args[0], '0', 'change-bound', 2);
    if (name === 'pop' && args.length === 0 && !dialect.hasBraces)
      yield replacing(node, node.text.replace(/\)$/, '0)'), 'other-end', 1.2);
  }
  for (const { target, operator, value } of allOf(nodes, asAssignment)) {
    if (operator.text !== '=' || !mayBeNumber(outline, value)) continue;
    for (const which of ['min', 'max'])
      yield replacing(
        value,
        `${dialect.extreme(which)}(${target.text}, ${value.text})`,
        'keep-extreme',
        2,
      );
  }
}

/** A program that starts from infinity has to say something else when it finds nothing better. */
export function* leakedInfinities(outline: Outline): Generator<Edit> {
  const { dialect, main, text } = outline;
  if (!main || !/Infinity|\binf\b/.test(text)) return;
  for (const value of returnedValues(outline, main).filter(({ type }) => type !== 'Number')) {
    const isInfinite = dialect.equals(tight(value), dialect.infinity);
    for (const instead of ['-1', '0'])
      yield replacing(
        value,
        dialect.choice(isInfinite, instead, value.text),
        'replace-infinity',
        1.2,
      );
  }
}

export function* otherExpressions(outline: Outline): Generator<Edit> {
  const { nodes, dialect, variables } = outline;
  const slots = slotsOf(outline).filter((slot) => mayBeNumber(outline, slot));
  const sizes = variables
    .filter(({ role }) => role === 'container')
    .flatMap(({ name, node }) =>
      [name, `${name}[0]`].map((of) => ({ text: dialect.length(of), line: node.line })),
    );
  const parts = nodes.filter(
    (node) =>
      /^(Member|Binary|Call)Expression$/.test(node.type) &&
      node.text.length < 30 &&
      isPure(node) &&
      mayBeNumber(outline, node) &&
      !/^(Call|Member)/.test(node.parent!.children[0] === node ? node.parent!.type : ''),
  );
  const phrases = distinct([...parts, ...sizes]);
  for (const slot of slots) {
    const known = knownAt(outline, slot.from);
    const scalars = known.filter(({ role }) => role === 'scalar');
    const own = namesIn(outline, slot.text);
    const isReturned = slot.parent!.type === 'ReturnStatement';
    for (const { text, line } of fitting(outline, phrases, known)) {
      const shared = namesIn(outline, text).filter((name) => own.includes(name)).length;
      const cost =
        (shared > 0 ? 3 : 4.2) +
        Math.min(1, Math.abs(line - slot.line) / 15) -
        (/len/.test(text) && /len/.test(slot.text) ? 1.6 : 0);
      yield replacing(slot, text, 'change-value', cost);
    }
    for (const { name, isRead } of scalars) {
      const unused = isRead ? 0 : 2;
      if (slot.type !== 'VariableName')
        yield replacing(slot, name, 'change-value', 3.7 - unused - (isReturned ? 1 : 0));
      if (slot.type === 'Number' || own.includes(name)) continue;
      yield replacing(slot, `${slot.text} + ${name}`, 'add-term', 4.4 - unused);
      yield replacing(
        slot,
        `${dialect.extreme('max')}(${slot.text}, ${name})`,
        'add-term',
        4.6 - unused,
      );
    }
    if (slot.type === 'VariableName')
      for (const constant of ['0', '1', '-1'])
        yield replacing(slot, constant, 'change-value', isReturned ? 2.6 : 3.8);
  }
}

export function* conditionEdits(outline: Outline): Generator<Edit> {
  const { dialect, conditions, nodes } = outline;
  const vocabulary = clauseVocabulary(outline);
  const returned = nodes
    .filter(({ type }) => type === 'ReturnStatement')
    .flatMap(valuesIn)
    .filter((value) => asBinary(value) && !mayBeNumber(outline, value));
  for (const condition of [...conditions, ...returned]) {
    const clauses = clausesOf(outline, condition);
    for (const [at, clause] of clauses.entries()) {
      const negated = clause.text.startsWith(dialect.not)
        ? clause.text.slice(dialect.not.length)
        : `${dialect.not}${/\s/.test(clause.text) ? `(${clause.text})` : clause.text}`;
      yield replacing(clause, negated, 'negate-condition', 1.5);
      const rest =
        at > 0
          ? { ...clause, from: clauses[at - 1].to }
          : clauses[1] && { ...clause, to: clauses[1].from };
      yield rest
        ? replacing(rest, '', 'drop-condition', 1.7)
        : replacing(clause, dialect.literal(true), 'drop-condition', 2.2);
      const isBare = !/[<>=]| in |\(/.test(clause.text);
      const tested = clause.text.replace(dialect.not, '');
      if (isBare)
        for (const test of [dialect.equals, dialect.differs])
          yield replacing(
            clause,
            test(tested, dialect.hasBraces ? 'undefined' : 'None'),
            'change-condition',
            2,
          );
    }
    const own = namesIn(outline, condition.text);
    const isLoopTest = /While|ForSpec/.test(
      closest(condition, ({ type }) => /Statement|ForSpec/.test(type))?.type ?? '',
    );
    for (const { text, cost } of vocabulary(condition.from)) {
      if (clauses.some((clause) => clause.text === text)) continue;
      const related = namesIn(outline, text).some((name) => own.includes(name)) ? 0 : 1;
      const price = 1.6 + cost + related + (isLoopTest ? 0.6 : 0);
      const joints = [dialect.and, dialect.or];
      for (const joint of joints) {
        const isOdd = clauses.length > 1 && !condition.text.includes(` ${joint}`);
        const isBound = /^\S+ [<>]=? \S+$|^(len\(\w+\)|\w+\.length) [!=]=+ 0$/.test(text);
        const whole = isOdd && joint === dialect.and ? `(${condition.text})` : condition.text;
        // A bound has to be tested before whatever relies on it.
        yield replacing(
          condition,
          isBound ? `${text} ${joint} ${whole}` : `${whole} ${joint} ${text}`,
          'add-condition',
          price + (isOdd ? 0.8 : 0),
        );
      }
      if (clauses.length === 1) yield replacing(condition, text, 'change-condition', price + 1);
    }
  }
}
