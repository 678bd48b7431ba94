/** Python's traps. None is reported unless avoiding it makes the failing case pass. */
import type { Edit } from '../../edit.ts';
import { COSTS } from '../../syntax/costs.ts';
import { topOf } from '../../syntax/gaps.ts';
import {
  falsyLookups,
  gluedKeys,
  type Gluing,
  overwrittenValues,
  type TrapEdit,
  trapEdit,
} from '../../syntax/makers/traps.ts';
import { type Maker, type Outline, replacing } from '../../syntax/outline.ts';
import { binariesIn, callsIn, tight, valuesIn } from '../../syntax/tree.ts';
import type { trapWords } from './trap-words.ts';

const trap: TrapEdit<keyof typeof trapWords> = trapEdit;

const gluing: Gluing = {
  separated({ type, is, text }) {
    if (type === 'FormatString' && text.includes('}{')) return text.replaceAll('}{', '},{');
    return is.call && /^(''|"")\.join\(/.test(text) ? text.replace(/''|""/, "','") : undefined;
  },
  conversion: /^str\(/,
};

function* ownTraps(outline: Outline): Generator<Edit> {
  for (const find of [sharedRows, mutableDefaults, sharedByClass, spreadText]) yield* find(outline);
  yield* gluedKeys(outline, gluing);
  yield* arithmetic(outline);
}

export const traps: Maker[] = [ownTraps, falsyLookups, overwrittenValues, prefixes];

/** `word in text` also finds it further on. It is an ordinary slip, so it has no words of a trap. */
function* prefixes({ nodes }: Outline): Generator<Edit> {
  for (const { node, left, operator, right } of binariesIn(nodes))
    if (operator.text === 'in' && right.is.variable && left.is.variable)
      yield replacing(
        node,
        `${right.text}.startswith(${left.text})`,
        'change-condition',
        COSTS.prefix,
      );
}

function* sharedRows({ nodes }: Outline): Generator<Edit> {
  for (const { node, left, operator, right } of binariesIn(nodes)) {
    const [row] = left.is.list ? valuesIn(left) : [];
    if (operator.text !== '*' || !row || !/^(Array|Binary|Call|Dictionary|Set)/.test(row.type))
      continue;
    yield trap([node], [`[${row.text} for _ in range(${right.text})]`], 'shared-rows', node, row);
  }
}

const isMutable = (text: string): boolean =>
  /^[[{]|^(set|list|dict|deque|defaultdict|Counter)\(/.test(text);

function* mutableDefaults(outline: Outline): Generator<Edit> {
  for (const node of outline.functions) {
    const top = topOf(outline, node);
    const params = node.children.find(({ type }) => type === 'ParamList')?.children ?? [];
    for (const [at, value] of params.entries()) {
      if (!top || params[at - 1]?.text !== '=' || !isMutable(value.text)) continue;
      const name = params[at - 2].text;
      const edit = trap([value], ['None'], 'mutable-default', value, { text: name });
      yield {
        ...edit,
        splices: [...edit.splices, ...top.put(`if ${name} is None: ${name} = ${value.text}`)],
      };
    }
  }
}

function* sharedByClass({ nodes, source }: Outline): Generator<Edit> {
  for (const node of nodes.filter(
    ({ type, parent }) => type === 'AssignStatement' && parent!.parent?.type === 'ClassDefinition',
  )) {
    if (!isMutable(node.children.at(-1)!.text) || node.parent!.text.includes('__init__')) continue;
    const indent = source.slice(source.lastIndexOf('\n', node.from) + 1, node.from);
    yield trap(
      [node],
      [`def __init__(self):\n${indent}    self.${node.text}`],
      'shared-by-class',
      node,
    );
  }
}

function* spreadText({ nodes }: Outline): Generator<Edit> {
  for (const { name, args } of callsIn(nodes)) {
    if (!/^(set|deque)$/.test(name) || args.length !== 1 || args[0].type.startsWith('Array'))
      continue;
    yield trap(args, [`[${args[0].text}]`], 'spread-text', { text: name }, args[0]);
  }
}

function* arithmetic({ nodes }: Outline): Generator<Edit> {
  for (const { node, left, operator, right } of binariesIn(nodes)) {
    const [a, b] = [tight(left), tight(right)];
    if (operator.text === '/') yield trap([operator], ['//'], 'fraction', node);
    if (operator.text === '//') yield trap([node], [`int(${a} / ${b})`], 'floor', node);
    if (operator.text === '%')
      yield trap([node], [`(${a} - ${b} * int(${a} / ${b}))`], 'remainder-sign', node, right, left);
    if (/^is( not)?$/.test(operator.text) && !/^(None|True|False)$/.test(right.text)) {
      yield trap([operator], [operator.text === 'is' ? '==' : '!='], 'identity', node);
    }
  }
}
