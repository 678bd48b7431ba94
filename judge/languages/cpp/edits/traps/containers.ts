/** What the standard library does otherwise than people expect. */
import type { Edit } from '../../../edit.ts';
import { gapsOf } from '../../../syntax/gaps.ts';
import { clausesOf, type Outline } from '../../../syntax/outline.ts';
import {
  binariesIn,
  closest,
  descendants,
  functionAround,
  indexingsIn,
  tight,
  valuesIn,
} from '../../../syntax/tree.ts';
import { paramsOf } from '../declarations.ts';
import { isMap, typeOf } from '../types.ts';
import { callsOf, trap } from './trap.ts';

function* comparators({ nodes, grammar }: Outline): Generator<Edit> {
  for (const { node, operator } of binariesIn(nodes)) {
    const fn =
      /^[<>]=$/.test(operator.text) &&
      closest(node, ({ is }) => is.statement)?.is.return &&
      functionAround(node);
    if (!fn) continue;
    const name = grammar.nameOf(fn) ?? '';
    const isPassed = fn.parent!.type === 'ArgList' || /^operator|co?mp|less/i.test(name);
    if (isPassed && paramsOf(fn).length <= 2)
      yield trap([operator], [operator.text[0]], 'loose-comparator', node);
  }
}

function* heaps({ nodes }: Outline): Generator<Edit> {
  for (const node of nodes.filter(({ type }) => type === 'Type')) {
    const [, std = '', item] = /^(std::)?priority_queue\s*<(.*)>$/.exec(node.text) ?? [];
    if (!item || /vector\s*<.*,|greater|decltype/.test(item)) continue;
    const text = `${std}priority_queue<${item}, ${std}vector<${item}>, ${std}greater<>>`;
    yield trap([node], [text], 'largest-first');
  }
}

function* lookups(outline: Outline): Generator<Edit> {
  const { write, conditions } = outline;
  for (const condition of conditions) {
    const clauses = clausesOf(outline, condition);
    for (const { node, list, index } of indexingsIn(descendants(condition))) {
      if (!isMap(typeOf(list))) continue;
      const has = write.has(list.text, index.text);
      for (const clause of clauses) {
        const test = clause.text.replace(node.text, '$').replaceAll(' ', '');
        if (/^\$(!=0|>0)?$/.test(test)) yield trap([clause], [has], 'falsy-lookup', node);
        if (/^(!\$|\$==0)$/.test(test)) yield trap([clause], [`!${has}`], 'falsy-lookup', node);
      }
    }
  }
}

function* methods(outline: Outline): Generator<Edit> {
  for (const { node, name, receiver, args } of callsOf(outline, /^(erase|substr)$/)) {
    const [first, second] = args;
    if (
      name === 'erase' &&
      first &&
      /multiset</.test(typeOf(receiver) ?? '') &&
      typeOf(first) !== 'iterator'
    )
      yield trap([first], [`${receiver!.text}.find(${first.text})`], 'erases-all', node);
    if (name === 'substr' && second && !second.text.includes('-') && first.text !== '0')
      for (const more of ['', ' + 1'])
        yield trap([second], [`${second.text} - ${tight(first)}${more}`], 'length-for-end', node);
  }
}

function* growingQueues(outline: Outline): Generator<Edit> {
  const gaps = gapsOf(outline);
  for (const test of outline.conditions.filter(({ parent }) => parent!.type === 'ForTest')) {
    const size = valuesIn(test).find((side) => /\.size\(\)$/.test(side.text));
    const loop = test.parent!.parent!;
    const gap = gaps.find(({ after }) => after === loop);
    const queue = size && /(\w+)\.size\(\)$/.exec(size.text)?.[1];
    outline.spend(loop.text.length / 10);
    if (!queue || !gap || !new RegExp(`\\b${queue}\\.(push|pop|emplace)`).test(loop.text)) continue;
    const edit = trap([size], ['levelSize'], 'growing-queue', size, { text: queue });
    yield { ...edit, splices: [...gap.put(`int levelSize = ${queue}.size()`), ...edit.splices] };
  }
}

export function* containerTraps(outline: Outline): Generator<Edit> {
  for (const find of [comparators, heaps, lookups, methods, growingQueues]) yield* find(outline);
}
