import { inspect } from './inspect.ts';

const show = (value: unknown): string => (typeof value === 'string' ? value : inspect(value));

const SPECIFIERS: Record<string, (value: unknown) => string> = {
  s: show,
  d: (value) => show(typeof value === 'bigint' ? value : Number(value)),
  i: (value) => show(parseInt(String(value))),
  f: (value) => show(parseFloat(String(value))),
  j: (value) => JSON.stringify(value),
  o: (value) => inspect(value),
  O: (value) => inspect(value),
  c: () => '',
};

export function format(values: unknown[]): string {
  if (values.length < 2 || typeof values[0] !== 'string' || !values[0].includes('%')) {
    return values.map(show).join(' ');
  }
  let used = 1;
  const head = values[0].replace(/%([sdifjoOc%])/g, (match, letter: string) => {
    if (letter === '%') return '%';
    return used < values.length ? SPECIFIERS[letter](values[used++]) : match;
  });
  return [head, ...values.slice(used).map(show)].join(' ');
}

function tabulate(data: object): string {
  const isRow = (value: unknown): value is object => typeof value === 'object' && value !== null;
  const rows = Object.entries(data).map(([index, row]) => ({
    index,
    cells: new Map(isRow(row) ? Object.entries(row) : [['value', row]]),
  }));
  if (rows.length === 0) return inspect(data);
  const columns = [...new Set(rows.flatMap(({ cells }) => [...cells.keys()]))];
  const table = [
    ['', ...columns],
    ...rows.map(({ index, cells }) => [
      index,
      ...columns.map((column) => (cells.has(column) ? inspect(cells.get(column), 40) : '')),
    ]),
  ];
  const widths = table[0].map((_, i) => Math.max(...table.map((row) => row[i].length)));
  return table.map((row) => row.map((cell, i) => cell.padStart(widths[i])).join(' │ ')).join('\n');
}

export function createConsole(write: (text: string) => void, now: () => number) {
  const counts = new Map<string, number>();
  const timers = new Map<string, number>();
  let indent = '';

  function log(...values: unknown[]): void {
    let text = format(values);
    if (indent) text = indent + text.replaceAll('\n', `\n${indent}`);
    // The host reads a C string, which a NUL would cut short.
    write(`${text.replaceAll('\0', '␀')}\n`);
  }

  function group(...label: unknown[]): void {
    if (label.length > 0) log(...label);
    indent += '  ';
  }

  function timeLog(label = 'default'): void {
    log(`${label}: ${(now() - (timers.get(label) ?? 0)).toFixed(3)}ms`);
  }

  return {
    log,
    info: log,
    debug: log,
    warn: log,
    error: log,
    trace: log,
    dir: (value: unknown) => log(inspect(value)),
    table: (data: unknown) => log(typeof data === 'object' && data ? tabulate(data) : data),
    assert(holds: unknown, ...values: unknown[]): void {
      if (!holds)
        log(values.length > 0 ? `Assertion failed: ${format(values)}` : 'Assertion failed');
    },
    count(label = 'default'): void {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = 'default') => void counts.delete(label),
    group,
    groupCollapsed: group,
    groupEnd: () => void (indent = indent.slice(2)),
    time: (label = 'default') => void timers.set(label, now()),
    timeLog,
    timeEnd: timeLog,
    clear(): void {},
  };
}
