/** Reads a package's checker that is written in C++. */
import { languageOfFile } from '../../languages/language.ts';
import type { OwnProblem } from '../format.ts';

export const CPP_FILE = /\.(cc|cpp|cxx|c\+\+|C)$/;

/** The macros that a `build` script defines. Nothing, if it does more than compile. */
function definedBy(script: string): string[] | undefined {
  const commands = script.split('\n').filter((line) => !/^\s*(#|set -\w+\s*$|chmod |$)/.test(line));
  if (commands.length !== 1 || !/^\s*(g|c|clang)\+\+ [^|;&<>$`]*$/.test(commands[0]))
    return undefined;
  return [...commands[0].matchAll(/\s-D ?(\w+)(?:=(\w+))?/g)].map(
    ([, name, value = '1']) => `#define ${name} ${value}`,
  );
}

const includedBy = (text: string): string[] =>
  [...text.matchAll(/^[ \t]*#[ \t]*include[ \t]*["<](?:\.\/)?([^">\n]+)/gm)].map(
    ([, path]) => path,
  );

/** The checker, or else why it cannot run, in words that follow "Its checker". */
export function compiledChecker(
  texts: Record<string, string>,
): NonNullable<OwnProblem['checker']> | string {
  const macros = 'build' in texts ? definedBy(texts.build) : 'run' in texts ? undefined : [];
  if (!macros) return 'is built or started by a script';
  const included = Object.values(texts).flatMap(includedBy);
  // These are often links to a folder that a contest's problems share.
  const missing = included.find(
    (path) => /(testlib|validat\w+)\.h$/.test(path) && !(path in texts),
  );
  if (missing) return `needs ${missing.slice(-80)}, which is not beside it`;

  const units = Object.keys(texts).filter(
    (path) => CPP_FILE.test(path) && !included.includes(path),
  );
  const mains = units.filter((path) => /\bmain\s*\(/.test(texts[path]));
  if (mains.length !== 1) return mains.length > 1 ? 'is several programs' : 'has no main function';
  const { [mains[0]]: own, build, ...files } = texts;
  const others = units.filter((path) => path !== mains[0]).map((path) => `#include "${path}"`);
  return {
    source: [...macros, ...(macros.length > 0 ? ['#line 1'] : []), own, ...others].join('\n'),
    language: languageOfFile('checker.cpp'),
    isProgram: true,
    ...(Object.keys(files).length > 0 && { files }),
  };
}
