import { numeral } from '../../base/text.ts';
import { describe } from '../shapes/dispatch.ts';
import { type Field, type Layout, partsIn, POSITION, type Term } from './layout.ts';
import { showTerm } from './notation.ts';

const showBound = (term: Term): string => (term.name ? `\`${showTerm(term)}\`` : showTerm(term));

function describeField(name: string, place: string, field: Field): string[] {
  const { shape, min, max, unlike, distinct, total } = field;
  const sum = shape.kind === 'int' ? `all \`${name}\`` : `the lengths of all \`${name}\``;
  return [
    ...(shape.kind === 'int'
      ? [`\`${place}\` is an integer from ${showBound(min)} to ${showBound(max)}.`]
      : describe(shape, place)),
    ...(shape.kind === 'text' && max.name
      ? [`\`${place}\` has ${showBound(max)} characters.`]
      : []),
    ...(unlike ? [`\`${place}\` differs from \`${unlike}\`.`] : []),
    ...(distinct ? [`No two \`${place}\` are equal.`] : []),
    ...(total === undefined ? [] : [`The sum of ${sum} is at most ${numeral(total)}.`]),
  ];
}

/** The limits, as Markdown sentences. */
export function describeLayout({ parts, fields, tree }: Layout): string[] {
  const sentences = partsIn(parts).flatMap((part) => {
    if (part.kind !== 'one' && part.kind !== 'list') return [];
    const { name } = part;
    return describeField(name, part.kind === 'list' ? `${name}[${POSITION}]` : name, fields[name]);
  });
  return [...new Set(sentences), ...(tree ? ['The nodes form a tree.'] : [])];
}
