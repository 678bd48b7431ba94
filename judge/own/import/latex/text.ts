/** Reads LaTeX's text and commands, once its macros are expanded. */
import type { Environment, Node } from '@unified-latex/unified-latex-types';
import { printRaw } from '@unified-latex/unified-latex-util-print-raw';
import type { BlockContent, ListItem, Text } from 'mdast';
import {
  isMacro,
  isWord,
  nameIn,
  skipArguments,
  skipSpace,
  splitAt,
  takeArgument,
  takeOption,
  type Unread,
} from './arguments.ts';
import { mathsOf } from './maths.ts';
import { blocks, blocksOf, BREAK, html, lineOf, type Piece, run } from './paragraphs.ts';
import { tableOf } from './tables.ts';
import {
  ACCENTS,
  ENVIRONMENT_LAYOUT,
  HEADINGS,
  LAYOUT,
  LIGATURES,
  type Style,
  STYLES,
  SWITCHES,
  SYMBOLS,
} from './vocabulary.ts';

/** What is gathered across the whole statement. */
interface Page {
  /** The name under which a picture can be shown, if it can. */
  pictureOf(path: string): string | undefined;
  footnotes: Piece[][];
  /** How many figures and tables have had a caption. */
  counts: { Figure: number; Table: number };
  lastNumber: string;
  /** The number that each label stands for. */
  labels: Map<string, string>;
}

interface Scope {
  page: Page;
  styles: Style[];
  float?: keyof Page['counts'];
}

const textNode = (value: string): Text => ({ type: 'text', value });

const text = (value: string, { styles }: Scope): Piece[] => [run(textNode(value), styles)];

const styled = (scope: Scope, style: Style): Scope => ({
  ...scope,
  styles: [...new Set([...scope.styles, style])],
});

const apart = (pieces: Piece[]): Piece[] => [blocks(), ...pieces, blocks()];

const remark = (words: string, scope: Scope) => apart(text(`[${words}]`, styled(scope, 'em')));

const codeBlock = (code: string): Piece[] => [
  blocks([{ type: 'code', value: code.replace(/^[ \t]*\n/, '').trimEnd() }]),
];

function maths(nodes: Node[], fence: '$' | '$$', scope: Scope): Piece[] {
  const written = mathsOf(nodes, fence);
  const pieces = written ? [run(html(written), scope.styles)] : [];
  return fence === '$' ? pieces : apart(pieces);
}

function link(url: string, label: Piece[], { styles }: Scope): Piece[] {
  return [run({ type: 'link', url, children: lineOf(label) }, styles)];
}

const lineBreak = (unread: Unread, scope: Scope): Piece[] => {
  if (unread.at(-1)?.type !== 'whitespace') skipArguments(unread, '*o');
  return [run(BREAK, scope.styles)];
};

type Command = (unread: Unread, scope: Scope) => Piece[];

const reference =
  (prefix: string): Command =>
  (unread, scope) =>
    text(prefix + (scope.page.labels.get(nameIn(takeArgument(unread))) ?? '?'), scope);

const COMMANDS: Record<string, Command> = {
  '\\': lineBreak,
  newline: lineBreak,
  linebreak: lineBreak,
  par: () => [blocks()],
  item: () => [blocks()],
  ref: reference(''),
  autoref: reference('Figure '),
  cref: reference('Figure '),
  Cref: reference('Figure '),
  ensuremath: (unread, scope) => maths(takeArgument(unread), '$', scope),
  centerline: (unread, scope) => apart(read(takeArgument(unread), scope)),
  enquote: (unread, scope) => [
    ...text('“', scope),
    ...read(takeArgument(unread), scope),
    ...text('”', scope),
  ],
  url(unread, scope) {
    const url = nameIn(takeArgument(unread));
    return link(url, text(url, { ...scope, styles: [] }), scope);
  },
  href(unread, scope) {
    const url = nameIn(takeArgument(unread));
    return link(url, read(takeArgument(unread), { ...scope, styles: [] }), scope);
  },
  label(unread, { page }) {
    page.labels.set(nameIn(takeArgument(unread)), page.lastNumber);
    return [];
  },
  footnote(unread, scope) {
    takeOption(unread);
    const note = read(takeArgument(unread), { ...scope, styles: [] });
    return text(String(scope.page.footnotes.push(note)), { ...scope, styles: ['sup'] });
  },
  caption(unread, scope) {
    const { page, float } = scope;
    const isNumbered = float && !isWord(unread.at(-1), '*');
    skipArguments(unread, '*o');
    if (isNumbered) page.lastNumber = String(++page.counts[float]);
    const slanted = styled(scope, 'em');
    const number = isNumbered ? text(`${float} ${page.lastNumber}: `, slanted) : [];
    return apart([...number, ...read(takeArgument(unread), slanted)]);
  },
  includegraphics(unread, scope) {
    skipArguments(unread, '*o');
    const path = printRaw(takeArgument(unread))
      .replace(/[{}\\"]/g, '')
      .trim();
    const url = scope.page.pictureOf(path);
    return url
      ? apart([run({ type: 'image', url }, [])])
      : remark(`The picture ${path} cannot be shown here.`, scope);
  },
  illustration(unread, scope) {
    skipArguments(unread, 'om');
    const picture = COMMANDS.includegraphics(unread, scope);
    return [...picture, ...apart(read(takeArgument(unread), styled(scope, 'em')))];
  },
  epigraph(unread, scope) {
    const [words, author] = [read(takeArgument(unread), scope), read(takeArgument(unread), scope)];
    const children = blocksOf([...words, ...apart([...text('— ', scope), ...author])]);
    return [blocks([{ type: 'blockquote', children }])];
  },
};

function accented(name: string, unread: Unread): string {
  const [letter = '', ...rest] = nameIn(takeArgument(unread));
  // With no letter, `\~{}` and `\^{}` are how those marks are typed.
  return letter ? (letter + ACCENTS.get(name) + rest.join('')).normalize() : name;
}

function command(name: string, unread: Unread, scope: Scope): Piece[] {
  if (Object.hasOwn(COMMANDS, name)) return COMMANDS[name](unread, scope);
  if (ACCENTS.has(name)) return text(accented(name, unread), scope);
  if (STYLES.has(name)) return read(takeArgument(unread), styled(scope, STYLES.get(name)!));
  if (SYMBOLS.has(name)) {
    const symbol = SYMBOLS.get(name)!;
    if (/^[a-z]/i.test(name) && symbol !== '…') skipSpace(unread);
    return text(symbol, scope);
  }
  if (HEADINGS.has(name)) {
    skipArguments(unread, '*o');
    const children = lineOf(read(takeArgument(unread), scope));
    return [blocks([{ type: 'heading', depth: HEADINGS.get(name)!, children }])];
  }
  if (LAYOUT.has(name)) {
    skipArguments(unread, LAYOUT.get(name)!);
    return [];
  }
  // An unknown command's argument is read as text. With none, it may stand for something, so it shows.
  const next = unread.at(-1);
  return next?.type === 'group' && next.content.length > 0 ? [] : text(`\\${name}`, scope);
}

function listOf(body: Node[], ordered: boolean, scope: Scope): BlockContent {
  const [, ...items] = splitAt(body, (node) => isMacro(node, 'item'));
  const children = items.map((item): ListItem => {
    const unread = item.toReversed();
    const label = read(takeOption(unread) ?? [], styled(scope, 'b'));
    const pieces = [...label, ...text(' ', scope), ...read(unread.reverse(), scope)];
    return { type: 'listItem', spread: false, children: blocksOf(pieces) };
  });
  return { type: 'list', ordered, spread: false, children };
}

function environment(node: Environment, scope: Scope): Piece[] {
  const name = printRaw(node.env);
  const unread = node.content.toReversed();
  skipArguments(unread, ENVIRONMENT_LAYOUT.get(name) ?? '');
  const body = unread.reverse();
  if (/^(lstlisting|minted)$/.test(name)) return codeBlock(printRaw(body));
  if (/^(itemize|enumerate|description)$/.test(name))
    return [blocks([listOf(body, name === 'enumerate', scope)])];
  if (/^(tabular.?|longtable)$/.test(name))
    return [blocks(tableOf(body, (cell) => blocksOf(read(cell, scope))))];
  if (/^(quote|quotation|verse)$/.test(name))
    return [blocks([{ type: 'blockquote', children: blocksOf(read(body, scope)) }])];
  if (/^(eqnarray|alignat)\*?$/.test(name)) return maths([node], '$$', scope);
  if (/^(tikz)?picture$/.test(name))
    return remark('A drawing in LaTeX cannot be shown here.', scope);
  if (/^(Input|Output|Interaction|Scoring)$/.test(name))
    return [
      blocks([{ type: 'heading', depth: 2, children: [textNode(name)] }]),
      ...apart(read(body, scope)),
    ];
  const float = /^(wrap)?figure/.test(name)
    ? 'Figure'
    : /^(wrap)?table/.test(name)
      ? 'Table'
      : undefined;
  if (name === 'subfigure') return apart(read(body, { ...scope, float }));
  return apart(read(body, { ...scope, float: float ?? scope.float }));
}

function characters(first: string, unread: Unread, scope: Scope): string {
  if (first === '~') return '\u00a0';
  if (scope.styles.includes('code')) return first;
  const [marks, ligature] =
    LIGATURES.find(([marks]) =>
      [...marks].every((mark, at) => (at === 0 ? first === mark : isWord(unread.at(-at), mark))),
    ) ?? [];
  if (marks) unread.length -= marks.length - 1;
  return ligature ?? first;
}

function piecesOf(node: Node, unread: Unread, scope: Scope): Piece[] {
  switch (node.type) {
    case 'string':
      return text(characters(node.content, unread, scope), scope);
    case 'whitespace':
      return text(' ', scope);
    case 'parbreak':
      return [blocks()];
    case 'macro':
      return command(node.content, unread, scope);
    case 'group':
      return read(node.content, scope);
    case 'environment':
      return environment(node, scope);
    case 'inlinemath':
      return maths(node.content, '$', scope);
    case 'displaymath':
      return maths(node.content, '$$', scope);
    case 'mathenv':
      return maths([node], printRaw(node.env) === 'math' ? '$' : '$$', scope);
    case 'verb':
      return text(node.content, styled(scope, 'code'));
    case 'verbatim':
      return node.env === 'comment' ? [] : codeBlock(node.content);
    default:
      return [];
  }
}

function read(nodes: Node[], outer: Scope): Piece[] {
  const unread = nodes.toReversed();
  const parts: Piece[][] = [];
  let scope = outer;
  for (let node; (node = unread.pop());) {
    const style = node.type === 'macro' ? SWITCHES.get(node.content) : undefined;
    if (style) {
      scope = style === 'plain' ? { ...scope, styles: [] } : styled(scope, style);
      skipSpace(unread);
    } else parts.push(piecesOf(node, unread, scope));
  }
  return parts.flat();
}

export function readText(nodes: Node[], pictureOf: Page['pictureOf']): BlockContent[] {
  const labels = new Map<string, string>();
  function readOnce(): Piece[] {
    const page: Page = {
      pictureOf,
      labels,
      footnotes: [],
      counts: { Figure: 0, Table: 0 },
      lastNumber: '?',
    };
    const body = read(nodes, { page, styles: [] });
    const notes = page.footnotes.flatMap((note, at) =>
      apart([run(textNode(`${at + 1}`), ['sup']), run(textNode(' '), []), ...note]),
    );
    return [...body, ...notes];
  }
  // As in LaTeX, it takes a second pass to refer to a label that comes later.
  const first = readOnce();
  return blocksOf(labels.size > 0 ? readOnce() : first);
}
