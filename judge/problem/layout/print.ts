import { type Layout, lengthOf, type Part, TAG, type Token, type Values } from './layout.ts';

/** A count that is left out is that of the first list or rows that it counts. */
function countOf(name: string, parts: Part[], values: Partial<Values>): number {
  for (const part of parts) {
    if ((part.kind === 'list' || part.kind === 'rows') && lengthOf(part).name === name)
      return (values[part.name] as unknown[]).length - Number(lengthOf(part).plus);
  }
  throw new Error(`The input has no value for ${name}.`);
}

/** With single spaces and a break after every line, since programs read by line as well as by token. */
export function printInput(layout: Layout, input: Partial<Values>): string {
  const lines: string[] = [];
  let line = '';
  const add = (text: Token) => (line += line ? ` ${text}` : text);

  function print(parts: Part[], values: Partial<Values>): void {
    for (const part of parts) {
      if (part.kind === 'one')
        add((values[part.name] ?? countOf(part.name, parts, values)) as Token);
      else if (part.kind === 'rows')
        for (const row of values[part.name] as Values[]) print(part.parts, row);
      else if (part.kind === 'tagged') {
        add(values[TAG] as string);
        print(part.options[values[TAG] as string], values);
      } else if (part.kind === 'break') {
        lines.push(line);
        line = '';
      } else if ((values[part.name] as Token[]).length > 0)
        add((values[part.name] as Token[]).join(' '));
    }
  }

  print(layout.parts, input);
  return `${lines.join('\n')}\n`;
}
