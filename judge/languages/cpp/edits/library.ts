/** The slips that people make with the standard library, and with a modulus, that are no traps. */
import type { Edit } from '../../edit.ts';
import { COSTS } from '../../syntax/costs.ts';
import { gapsOf, topOf } from '../../syntax/gaps.ts';
import { knownAt, type Outline, replacing } from '../../syntax/outline.ts';
import {
  assignmentsIn,
  binariesIn,
  callsIn,
  descendants,
  type Node,
  tight,
  valuesIn,
} from '../../syntax/tree.ts';
import { paramsOf } from './declarations.ts';
import { whole } from './idioms.ts';
import { callsOf, matchesIn } from './traps/trap.ts';
import { isNumber, isSized, typeOf, types } from './types.ts';

const OTHER_ENDS: Record<string, string> = {
  front: 'back',
  back: 'front',
  pop_front: 'pop_back',
  pop_back: 'pop_front',
};

/** Looking at an item and removing it are two calls, which must agree. */
function* ends(outline: Outline): Generator<Edit> {
  const { otherEnd, unremoved, unchecked } = COSTS.call;
  const gaps = gapsOf(outline);
  const calls = callsOf(outline, /^(top|(pop_)?(front|back))$/).filter(({ receiver }) => receiver);
  for (const { node, name, receiver } of calls.filter((call) => !call.name.startsWith('pop'))) {
    outline.spend(calls.length + gaps.length);
    const of = receiver!.text;
    const removal = /^\w*(queue|stack)</.test(typeOf(receiver) ?? '') ? 'pop' : `pop_${name}`;
    const gap = gaps.findLast(
      ({ before }) =>
        before && before.from <= node.from && node.to <= before.to && !before.is.control,
    );
    if (gap)
      yield {
        kind: 'add-statement',
        splices: gap.put(`${of}.${removal}()`),
        lines: gap.lines,
        cost: unremoved,
      };
    const pop = calls.find(
      (call) => call.name === removal && call.receiver!.text === of && call.node.from > node.from,
    );
    if (!pop) continue;
    const names = [node, pop.node].map(({ children }) => children[0].children.at(-1)!);
    const splices = names.map(({ from, to, text }) => ({ from, to, text: OTHER_ENDS[text] }));
    yield { kind: 'other-end', splices, lines: [node.line], cost: otherEnd };
  }
  for (const condition of outline.conditions) {
    const peek = callsIn(descendants(condition)).find(({ name }) =>
      /^(top|front|back)$/.test(name),
    );
    const empty = peek?.receiver && `${peek.receiver.text}.empty()`;
    if (!empty || condition.text.includes(empty)) continue;
    const inner = condition.text.includes('||') ? `(${condition.text})` : condition.text;
    for (const text of [`!${empty} && ${inner}`, `${empty} || ${condition.text}`])
      yield replacing(condition, text, 'add-condition', unchecked);
  }
}

function* orders(outline: Outline): Generator<Edit> {
  const { nodes, write } = outline;
  const { otherOrder, unordered } = COSTS.call;
  for (const type of nodes.filter((node) => node.type === 'Type')) {
    for (const word of matchesIn(type, /\b(greater|less)\b/g))
      yield replacing(word, word.text === 'less' ? 'greater' : 'less', 'change-word', otherOrder);
    for (const word of matchesIn(type, /(?<=^|::)(multi|unordered_)?(set|map)\b/g)) {
      const other = word.text === 'set' ? 'multiset' : word.text.slice(-3);
      yield replacing(word, other, 'change-word', unordered);
    }
  }
  for (const { args } of callsOf(outline, /^(stable_)?sort$/)) {
    if (args.length !== 2 || !args.every(({ call }) => call?.receiver)) continue;
    const span = { ...args[0], to: args[1].to };
    const turned = outline.source
      .slice(span.from, span.to)
      .replace(/\.(r?)(begin|end)\(/g, (_, back, end) => `.${back ? '' : 'r'}${end}(`);
    yield replacing(span, turned, 'change-word', otherOrder);
  }
  // A list is put in order once it is filled: between the statements of a function, or as it is returned.
  for (const gap of gapsOf(outline).filter(
    ({ block, after }) => block.parent!.is.function && after,
  )) {
    if (!gap.before?.is.loop && !gap.after!.is.return) continue;
    for (const { name, type } of knownAt(outline, gap.at))
      if (/^(vector<.*>|string)$/.test(type ?? '') && gap.after!.text.includes(name))
        for (const text of [`reverse(${whole(name)})`, write.sort(name)])
          yield {
            kind: 'add-statement',
            splices: gap.put(text),
            lines: gap.lines,
            cost: unordered,
          };
  }
}

function* iterators({ nodes }: Outline): Generator<Edit> {
  for (const node of nodes)
    if (node.call && node.parent!.type === 'ArgList' && /^(begin|end)$/.test(node.call.name)) {
      const step = node.call.name === 'end' ? '- 1' : '+ 1';
      yield replacing(node, `${node.text} ${step}`, 'off-by-one', COSTS.call.otherBound);
    }
}

/** A sum or a product that the program does not reduce, as it does the others. */
function* remainders({ nodes, variables }: Outline): Generator<Edit> {
  const used = [...binariesIn(nodes), ...assignmentsIn(nodes)].flatMap((one) =>
    one.operator.text.startsWith('%') ? one.node.children.at(-1)!.text : [],
  );
  const named = variables.map(({ name }) => name).filter((name) => /^mod/i.test(name));
  const [modulus] = [...named, ...used.filter((text) => /^[A-Z]+$|^\d{6,}$/.test(text))];
  if (!modulus) return;
  const reduced = (node: Node, text: string) =>
    replacing(node, text, 'take-remainder', COSTS.call.unreduced);
  const isOpen = (value: Node) =>
    isNumber(typeOf(value) ?? 'int') && value.binary?.operator.text !== '%';
  for (const { node, target, operator, value } of assignmentsIn(nodes)) {
    const [sign] = operator.text;
    if (sign === '=' && value.binary && isOpen(value))
      yield reduced(value, `${tight(value)} % ${modulus}`);
    if (/[-+*]/.test(sign))
      yield reduced(node, `${target.text} = (${target.text} ${sign} ${tight(value)}) % ${modulus}`);
  }
  for (const value of nodes
    .filter(({ is, type }) => is.return || type === 'OutputExpression')
    .flatMap(valuesIn))
    if (!value.is.number && isOpen(value)) yield reduced(value, `${tight(value)} % ${modulus}`);
}

/** What the entry point should have answered at once: for lengths that differ, or for a single item. */
function* baseCases(outline: Outline): Generator<Edit> {
  const { main, write } = outline;
  const top = main && topOf(outline, main);
  if (!top) return;
  const lists = paramsOf(main).filter((name) => isSized(typeOf(name)));
  const answers = types.constantsOf(types.resultOf(main) ?? 'void');
  const checks = lists.flatMap(({ text }, at) => [
    ...lists
      .slice(at + 1)
      .flatMap((other) =>
        answers.map((answer) => [`${text}.size() != ${other.text}.size()`, answer]),
      ),
    ...[`${text}[0]`, '1', ...answers].map((answer) => [`${text}.size() == 1`, answer]),
  ]);
  for (const [test, answer] of checks) {
    const splices = top.put(write.guard(test, `return ${answer}`));
    yield { kind: 'add-check', splices, lines: top.lines, cost: COSTS.missingCheck };
  }
}

export function* libraryEdits(outline: Outline): Generator<Edit> {
  for (const find of [ends, orders, iterators, remainders, baseCases]) yield* find(outline);
}
