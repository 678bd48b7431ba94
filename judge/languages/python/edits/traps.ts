/** Python's traps. None is reported unless avoiding it makes the failing case pass. */
import type { Edit } from '../../edit.ts';
import { topOf } from '../../syntax/gaps.ts';
import { type Outline, tight } from '../../syntax/outline.ts';
import { gluedKeys, quote, trap } from '../../syntax/traps.ts';
import { allOf, asBinary, asCall, isList, valuesIn } from '../../syntax/tree.ts';

export const traps = (outline: Outline): Edit[] =>
  [sharedRows, mutableDefaults, sharedByClass, spreadText, gluedKeys, arithmetic].flatMap(
    (find) => [...find(outline)],
  );

function* sharedRows({ nodes }: Outline): Generator<Edit> {
  for (const { node, left, operator, right } of allOf(nodes, asBinary)) {
    const [row] = isList(left) ? valuesIn(left) : [];
    if (operator.text !== '*' || !row || !/^(Array|Binary|Call|Dictionary|Set)/.test(row.type))
      continue;
    yield trap(
      [node],
      [`[${row.text} for _ in range(${right.text})]`],
      `${quote(node)} holds the one ${quote(row)} many times, so a change to one of them shows in all.`,
    );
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
      const edit = trap(
        [value],
        ['None'],
        `The default ${quote(value)} is made once, so \`${name}\` keeps what earlier calls put in it.`,
      );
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
      `${quote(node)} belongs to the class, so all its instances share it.`,
    );
  }
}

function* spreadText({ nodes }: Outline): Generator<Edit> {
  for (const { name, args } of allOf(nodes, asCall)) {
    if (!/^(set|deque)$/.test(name) || args.length !== 1 || args[0].type.startsWith('Array'))
      continue;
    yield trap(
      args,
      [`[${args[0].text}]`],
      `\`${name}\` takes ${quote(args[0])} apart, and holds its pieces instead of the whole.`,
    );
  }
}

function* arithmetic({ nodes }: Outline): Generator<Edit> {
  for (const { node, left, operator, right } of allOf(nodes, asBinary)) {
    const [a, b] = [tight(left), tight(right)];
    if (operator.text === '/')
      yield trap([operator], ['//'], `${quote(node)} is a float: \`/\` does not round.`);
    if (operator.text === '//')
      yield trap(
        [node],
        [`int(${a} / ${b})`],
        `${quote(node)} rounds a negative number away from zero.`,
      );
    if (operator.text === '%')
      yield trap(
        [node],
        [`(${a} - ${b} * int(${a} / ${b}))`],
        `${quote(node)} takes the sign of ${quote(right)}, and not that of ${quote(left)}.`,
      );
    if (/^is( not)?$/.test(operator.text) && !/^(None|True|False)$/.test(right.text)) {
      yield trap(
        [operator],
        [operator.text === 'is' ? '==' : '!='],
        `${quote(node)} asks whether the two are one object, and equal values need not be.`,
      );
    }
  }
}
