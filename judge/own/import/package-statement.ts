import { MB } from '../../base/limits.ts';
import { toBase64 } from '../../base/text.ts';
import { type GivenFile, textOf } from './files.ts';
import { latexToMarkdown } from './latex.ts';

const IMAGE_TYPES: Record<string, string> = {
  png: 'png',
  jpg: 'jpeg',
  jpeg: 'jpeg',
  gif: 'gif',
  webp: 'webp',
  svg: 'svg+xml',
};
const IMAGE_LIMIT = 8 * MB;

/** English if there is any, and Markdown before LaTeX. */
export async function readStatement(files: GivenFile[]) {
  const texts = files.filter(({ path }) => /\/problem(\.[\w-]+)?\.(md|tex)$/.test(path));
  const rank = ({ path }: GivenFile) =>
    2 * Number(!/problem(\.en)?\.(md|tex)$/.test(path)) + Number(path.endsWith('.tex'));
  const [file] = texts.sort((a, b) => rank(a) - rank(b));
  if (!file) {
    const hasPdf = files.some(({ path }) => path.endsWith('.pdf'));
    return {
      title: undefined,
      notes: hasPdf ? ['Its statement is a PDF, which Frontier does not show.'] : [],
    };
  }
  const text = await textOf(file, MB / 4);
  const statement = file.path.endsWith('.tex')
    ? latexToMarkdown(text)
    : text.replace(/\{\{(nextsample|remainingsamples)\}\}/g, '');

  const images: Record<string, string> = {};
  for (const { path, size, read } of files) {
    const [, name, ending] = /^[^/]*\/(.*)\.(\w+)$/.exec(path) ?? [];
    const type = IMAGE_TYPES[ending?.toLowerCase()];
    // LaTeX may leave the ending out.
    const used = [`${name}.${ending}`, `<${name}>`].find((form) => statement.includes(form));
    if (typeof type === 'string' && used && size <= IMAGE_LIMIT)
      images[used.replace(/^<|>$/g, '')] = `data:image/${type};base64,${toBase64(await read())}`;
  }
  return { statement, images, notes: [], title: /\\problemname\{(.*)\}/.exec(text)?.[1] };
}
