import { KB, MB } from '../../base/limits.ts';
import { toBase64 } from '../../base/text.ts';
import { type GivenFile, resolved, textOf, textsOf } from './files.ts';
import { type Constants, withConstants } from './package-settings.ts';

const IMAGE_TYPES = new Map(
  Object.entries({
    png: 'png',
    jpg: 'jpeg',
    jpeg: 'jpeg',
    gif: 'gif',
    webp: 'webp',
    svg: 'svg+xml',
  }),
);
const LIMITS = { image: 8 * MB, text: MB / 4, log: 8 * KB, logs: 10 };

const STATEMENT = /^problem(\.[\w-]+)?\.(md|tex)$/;

const typeOf = ({ path }: GivenFile) => IMAGE_TYPES.get(path.replace(/.*\./, '').toLowerCase());

const withoutEnding = (path: string): string => path.replace(/\.\w+$/, '');

async function fromLatex(
  latex: string,
  files: GivenFile[],
  pictures: GivenFile[],
  constants: Constants,
) {
  const parts = files.filter(
    ({ path, size }) => path.endsWith('.tex') && size <= LIMITS.text && !STATEMENT.test(path),
  );
  const inputs = new Map(Object.entries((await textsOf(parts)) ?? {}));
  // LaTeX may leave the ending out, and a PDF often has a twin that a browser shows.
  const paths = new Map([
    ...pictures.map(({ path }) => [withoutEnding(path), path] as const),
    ...pictures.map(({ path }) => [path, path] as const),
  ]);
  const { readLatex } = await import('./latex.ts');
  return readLatex(latex, {
    constant: (name) => constants.get(name),
    input: (path) => inputs.get(`${resolved('', path)?.replace(/\.tex$/, '')}.tex`),
    pictureOf(given) {
      const path = resolved('', given) ?? '';
      return paths.get(path) ?? paths.get(withoutEnding(path));
    },
  });
}

/** The renderer has no footnotes, so their marks become numbers and their texts stay where they are. */
function withPlainFootnotes(markdown: string): string {
  const defined = [...markdown.matchAll(/^\[\^([\w-]+)\]:/gm)];
  const numbers = new Map(defined.map(([, name], at) => [name, `<sup>${at + 1}</sup>`]));
  return markdown
    .replace(/^\[\^([\w-]+)\]:/gm, (_, name) => `\n${numbers.get(name)}`)
    .replace(/\[\^([\w-]+)\]/g, (mark, name) => numbers.get(name) ?? mark);
}

function fromMarkdown(text: string, constants: Constants) {
  const whole = withConstants(text, constants, 2 * LIMITS.text);
  const markdown = withPlainFootnotes(whole.replace(/\{\{(nextsample|remainingsamples)\}\}/g, ''));
  return { markdown, title: undefined };
}

/** An interactive problem's samples, to follow its statement. */
export async function readInteractions(files: GivenFile[]): Promise<string[]> {
  const logs = files.filter(
    ({ path, size }) => path.endsWith('.interaction') && size <= LIMITS.log,
  );
  return Object.values((await textsOf(logs.slice(0, LIMITS.logs))) ?? {}).map(
    (log, at) =>
      `## Sample interaction ${at + 1}\n\nThe solution reads the lines after \`<\`, and writes those after \`>\`.\n\n${log.trimEnd().replace(/^/gm, '    ')}`,
  );
}

/** English if there is any, and Markdown before LaTeX. `files` have paths from the statement's folder. */
export async function readStatement(files: GivenFile[], constants: Constants) {
  const rank = ({ path }: GivenFile) =>
    2 * Number(!/^problem(\.en(-\w+)?)?\.(md|tex)$/.test(path)) + Number(path.endsWith('.tex'));
  const [file] = files.filter(({ path }) => STATEMENT.test(path)).sort((a, b) => rank(a) - rank(b));
  if (!file) return undefined;

  const text = await textOf(file, LIMITS.text);
  const pictures = files.filter((one) => typeOf(one) && one.size <= LIMITS.image);
  const { markdown, title } = file.path.endsWith('.tex')
    ? await fromLatex(text, files, pictures, constants)
    : fromMarkdown(text, constants);

  const images: Record<string, string> = {};
  for (const picture of pictures.filter(({ path }) => markdown.includes(path)))
    images[picture.path] = `data:image/${typeOf(picture)};base64,${toBase64(await picture.read())}`;
  return { markdown, images, title };
}
