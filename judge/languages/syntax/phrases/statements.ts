/** The statements that a program suggests by what it already says. */
import { additions } from '../containers.ts';
import { COSTS } from '../costs.ts';
import { statementsOf } from '../gaps.ts';
import { namesIn, type Outline, renamed } from '../outline.ts';
import { callsIn } from '../tree.ts';
import { areOfAKind, type Variable } from '../variables.ts';
import { markings } from './markings.ts';
import { cheapest, type Phrase } from './phrase.ts';

/** With two of its names, its sides, or one of its signs turned round. */
function mirrorImages(outline: Outline, { text, line }: Phrase, scalars: Variable[]): Phrase[] {
  const names = namesIn(outline, text).filter((name) => scalars.some((one) => one.name === name));
  outline.spend(names.length ** 2 * text.length);
  const swapped = names.flatMap((a, at) =>
    names.slice(at + 1).map((b) => renamed(text, { [a]: b, [b]: a })),
  );
  const sides = text.replace(/\b(left|right)\b/g, (side) => (side === 'left' ? 'right' : 'left'));
  const signs = [...text.matchAll(/ [+-] /g)].map(
    ({ 0: sign, index }) =>
      text.slice(0, index) + (sign === ' + ' ? ' - ' : ' + ') + text.slice(index + 3),
  );
  return [
    ...swapped.map((other) => ({ text: other, line, cost: COSTS.statement.namesSwapped })),
    ...[sides, ...signs].map((other) => ({ text: other, line, cost: COSTS.statement.mirrored })),
  ];
}

const undoings = ({ write }: Outline, { text, line }: Phrase): Phrase[] =>
  write.undoings.flatMap(([doing, undoing]) =>
    doing.test(text)
      ? { text: text.replace(doing, undoing), line, cost: COSTS.statement.undone }
      : [],
  );

/** For each variable that starts from a constant. */
function counterSteps({ grammar, write, text }: Outline, scalars: Variable[]): Phrase[] {
  const truths = [true, false].map(write.literal);
  const counters = scalars.filter(({ node }) => {
    const initial = grammar.initialOf(node)?.text ?? '';
    return (/^-?\d+$/.test(initial) || truths.includes(initial)) && !grammar.isConstant(node);
  });
  return counters.flatMap(({ name }) => {
    // A counter that never changes is a strong sign.
    const changes = new RegExp(`\\b${name}( *[-+|]?=[^=]|\\+\\+|--)|(\\+\\+|--)${name}\\b`, 'g');
    const cost = COSTS.counter[(text.match(changes) ?? []).length <= 1 ? 'unchanged' : 'changed'];
    const steps = [`${name} += 1`, `${name} -= 1`, `${name} = 0`, `${name} = ${truths[0]}`];
    const kept = scalars
      .filter((other) => other.name !== name)
      .map((other) => ({
        text: `${name} = ${write.extreme('max', name, other.name)}`,
        line: other.node.line,
        cost: cost + COSTS.counter.ifLarger,
      }));
    return [...steps.map((step) => ({ text: step, cost })), ...kept];
  });
}

/** Each variable takes the value of one that is bound after it. */
function handovers({ grammar, variables }: Outline): Phrase[] {
  const { likely, sameRole, otherRole } = COSTS.handover;
  const values = variables.filter(({ role }) => role !== 'function');
  return values
    .filter(({ node }) => !grammar.isConstant(node) && !node.parent!.is.params)
    .flatMap((a) =>
      values
        .filter((b) => a.name !== b.name && a.node.from < b.node.from && areOfAKind(a, b))
        .map((b) => ({
          text: `${a.name} = ${b.name}`,
          cost:
            a.role !== b.role ? otherRole : a.role !== 'scalar' || !b.isRead ? likely : sameRole,
        })),
    );
}

/** Stepping along a linked list, and cutting it. */
const links = ({ write, nodes }: Outline): Phrase[] =>
  nodes.flatMap(({ is, children, text, line }) => {
    const owner = is.access ? children[0].text : '';
    if (!/^[\w$]+$/.test(owner) || text !== write.field(owner, 'next')) return [];
    return [`${owner} = ${text}`, `${text} = ${write.literal(null)}`].map((made) => ({
      text: made,
      line,
      cost: COSTS.statement.linked,
    }));
  });

const sortings = ({ grammar, write, main, variables }: Outline): Phrase[] =>
  main
    ? grammar
        .paramsOf(main)
        .filter(
          (name) =>
            !variables.some((one) => one.name === name && one.type && one.role !== 'container'),
        )
        .map((name) => ({ text: write.sort(name), line: main.line, cost: COSTS.statement.sorted }))
    : [];

/** Adding each variable to a list that the program takes from. */
function enqueuings(outline: Outline, scalars: Variable[]): Phrase[] {
  const { write, words, nodes } = outline;
  if (additions(outline).length === 0) return [];
  return callsIn(nodes)
    .filter(({ name, receiver }) => receiver && words.calls.removal.test(name))
    .flatMap(({ receiver, node }) =>
      scalars.map(({ name, node: { line } }) => ({
        text: write.append(receiver!.text, name),
        line,
        cost: COSTS.enqueue[line > node.line ? 'later' : 'earlier'],
      })),
    );
}

export function statementVocabulary(outline: Outline): Phrase[] {
  const { words, variables } = outline;
  const said = statementsOf(outline)
    .filter(({ is, text }) => is.simple && !text.includes('\n') && !words.signs.printing.test(text))
    .map(({ text, line }) => ({
      text: text.replace(/;$/, ''),
      line,
      cost: COSTS.statement.repeated,
    }));
  const scalars = variables.filter(({ role }) => role === 'scalar');
  outline.spend(20 * variables.length ** 2);
  const mirrored = said.flatMap((phrase) => mirrorImages(outline, phrase, scalars));
  return cheapest([
    ...markings(outline),
    ...said,
    ...mirrored,
    ...said.flatMap((phrase) => undoings(outline, phrase)),
    ...counterSteps(outline, scalars),
    ...handovers(outline),
    ...links(outline),
    ...sortings(outline),
    ...enqueuings(outline, scalars),
  ]);
}
