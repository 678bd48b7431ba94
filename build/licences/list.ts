/** The text that names all that a build bundles, and gives each one's licence. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Notice, text } from './notices.ts';

const LICENCE_FILE = /^(licen[cs]e|copying|notice|third-?party-?notice)/i;

/** The folder of the package that a module is part of. */
export const packageOf = (moduleId: string): string | undefined =>
  /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^./][^/]*/.exec(moduleId)?.[0];

export function noticeOfPackage(folder: string): Notice {
  const { name, version, license, author } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .sort()
    .map((file) => join(folder, file));
  // A few packages name their licence only in its text's title.
  const licence =
    license ?? (texts[0] && /^(\S+) License/.exec(readFileSync(texts[0], 'utf8'))?.[1]);
  if (typeof licence !== 'string') throw new Error(`${name} is bundled, but names no licence.`);
  const source = `https://www.npmjs.com/package/${name}`;
  const notice = { name: `${name} ${version}`, licence, source, texts };
  // Others ship no text, and get the standard one.
  const copyright = author?.name ?? author ?? `The authors of ${name}`;
  return texts.length > 0 ? notice : { ...notice, copyright, texts: [text(licence)] };
}

const RULE = '='.repeat(80);

const titleOf = ({ name, licence }: Notice): string => `${name} (${licence})`;

function sectionOf(notice: Notice): string {
  const { source, copyright, texts } = notice;
  const heading = [RULE, titleOf(notice), source ?? [], RULE].flat().join('\n');
  const bodies = texts.map((path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n').trimEnd());
  return [heading, copyright ? `Copyright (c) ${copyright}` : [], ...bodies].flat().join('\n\n');
}

export function licenceList(notices: Notice[]): string {
  const all = [{ name: 'Frontier', licence: 'MIT', texts: ['LICENSE'] }, ...notices];
  const parts = [
    'Frontier, and the software that it includes. The text of each licence follows this list.',
    all.map((notice) => `- ${titleOf(notice)}`).join('\n'),
    ...all.map(sectionOf),
  ];
  // A server names no encoding for a text file, so the byte order mark does.
  return `\uFEFF${parts.join('\n\n')}\n`;
}
