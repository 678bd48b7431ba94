/** Arguments and answers as people write them, and as the case reader takes them back. */
import { type Json, type JsonText, showValue } from '../../base/json.ts';
import { clip } from '../../base/text.ts';
import { type Calling, fieldsOf } from '../calling.ts';
import type { Shape } from '../shapes/shape.ts';
import { showStdio } from './case-setting.ts';

/** The largest grid, in rows and in characters a row, that is written a row to a line. */
const STACKED = { rows: 9, width: 60 };

type Write = (lead: string, value: Json, shape: Shape) => string;

const inLine: Write = (lead, value) => lead + JSON.stringify(value);

const stacked: Write = (lead, value, shape) => {
  const rows = value as Json[];
  const fits =
    shape.kind === 'grid' &&
    rows.length <= STACKED.rows &&
    JSON.stringify(rows[0]).length <= STACKED.width;
  if (!fits) return inLine(lead, value, shape);
  return `${lead}[${rows.map((row) => JSON.stringify(row)).join(`,\n${' '.repeat(lead.length + 1)}`)}]`;
};

const writing =
  (write: Write) =>
  (calling: Calling, args: Json[]): string =>
    calling.kind === 'stdio'
      ? showStdio(args)
      : Object.entries(fieldsOf(calling))
          .map(([name, shape], i) => write(`${name} = `, args[i], shape))
          .join('\n');

/** A line for each argument. */
export const showArgs = writing(inLine);

/** The same, but a small grid looks like one. */
export const layOutArgs = writing(stacked);

/** On one line, with each long value cut short so that it hides no other. */
export const showArgsBriefly = (calling: Calling, args: Json[]): string =>
  showArgs(calling, args)
    .trimEnd()
    .split('\n', 8)
    .map((line) => clip(line, 70))
    .join(', ');

/** Printed output is shown as it was printed, not as a string in quotes. */
export const showAnswer = (calling: Calling, answer: JsonText, show = showValue): string =>
  calling.kind === 'stdio' ? JSON.parse(answer).trimEnd() : show(answer);
