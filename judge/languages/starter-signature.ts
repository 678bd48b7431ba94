/** Reads what another judge's starter declares, in any of the languages. Its bodies are empty, so it is no program yet. */
import { cleanText } from '../base/text.ts';
import type { Language } from './language.ts';

/** Types are as a signature writes them, but for `number`, which may be whole or not. */
export interface Declaration {
  name: string;
  params: { name: string; type?: string }[];
  returns?: string;
  isConstructor?: boolean;
}

export interface Starter {
  language: Language;
  functions: Declaration[];
  /** A function that its judge defines for it, such as `isBadVersion`. */
  supplied?: string;
}

const LONGEST = 20_000;

const NAMES: Record<string, string> = {
  bool: 'boolean',
  str: 'string',
  String: 'string',
  character: 'char',
  None: 'void',
  double: 'float',
  integer: 'int',
  long: 'int',
  _Node: 'Node',
};

function typeOf(written: string | undefined): string | undefined {
  const bare = written?.replace(/\s|['"]|\|\s*(null|None|undefined)|typing\./g, '');
  if (!bare || /^(any|Any|object)$/.test(bare)) return undefined;
  const [, holder, inner] = /^(Optional|[Ll]ist|Sequence|Array)[[<](.*)[\]>]$/.exec(bare) ?? [];
  const item = holder ? inner : /^\(?(.*?)\)?\[\]$/.exec(bare)?.[1];
  if (item === undefined) return Object.hasOwn(NAMES, bare) ? NAMES[bare] : bare;
  const type = typeOf(item);
  return type && holder !== 'Optional' ? `${type}[]` : type;
}

/** `tagged` finds a type in the comment of the function. */
const paramsOf = (list: string, tagged: (name: string, at: number) => string | undefined) =>
  (list.match(/(?:[[<][^\]>]*[\]>]|[^,])+/g) ?? [])
    .map((param) =>
      param
        .split('=')[0]
        .split(':')
        .map((part) => part.trim()),
    )
    .filter(([name]) => /^\w+$/.test(name) && name !== 'self')
    .map(([name, type], at) => ({ name, type: typeOf(type ?? tagged(name, at)) }));

/** Those that are nested in another, or that belong to a class of nodes, are no part of the problem. */
function outermost(found: (Declaration & { indent: number })[]): Declaration[] {
  const least = Math.min(...found.map(({ indent }) => indent));
  return found.filter(({ indent }) => indent === least).map(({ indent, ...declared }) => declared);
}

const PYTHON_FUNCTION =
  /^([ \t]*)def +(\w+) *\(([^()]*)\)\s*(?:->([^:\n]+))?:?(?:\s*("""|''')([^]*?)\5)?/gm;

function readPython(starter: string): Declaration[] {
  const source = starter
    .replace(/#.*/g, '')
    .replace(/^("""|''')[^]*?\1/gm, '')
    .replace(/^class (?:ListNode|TreeNode|Node)\b.*(?:\n(?:[ \t].*)?$)*/gm, '');
  const hasClass = /^class /m.test(source);
  const found = [...source.matchAll(PYTHON_FUNCTION)]
    .filter(([, indent]) => !hasClass || indent)
    .map(([, indent, name, params, returned, , about = '']) => ({
      name,
      indent: indent.length,
      isConstructor: name === '__init__',
      params: paramsOf(params, (own) => new RegExp(`:type ${own}:(.*)`).exec(about)?.[1]),
      returns: /do not return/i.test(about)
        ? 'void'
        : typeOf(returned ?? /:rtype:(.*)/.exec(about)?.[1]),
    }));
  return outermost(found);
}

/** With the comment above it. It may be declared, assigned, an arrow or a method. */
const SCRIPT_FUNCTION =
  /(\/\*\*(?:(?!\*\/)[^])*\*\/\s*?)?^([ \t]*)(?:(?:export|default|public|static|var|let|const|function) +)*([\w.]+) *(?:= *(?:function *\w* *)?)?\(([^()]*)\)\s*(?::([^{=\n]+))?(?:=>|\{|\n\s*\{)/gm;

function readScript(starter: string): Declaration[] {
  const source = starter
    .replace(/^[ \t]*\/\/.*/gm, '')
    .replace(/\/\*(?:(?!\*\/)[^])*\*\//g, (comment) =>
      /@param|@return/.test(comment) ? comment : '',
    )
    .replace(/^(?:class|function) (?:ListNode|TreeNode|_?Node)\b[^]*?^\}/gm, '');
  const found = [...source.matchAll(SCRIPT_FUNCTION)]
    .filter(([, , , name]) => !/^(if|for|while|switch|catch|function|return)$/.test(name))
    .map(([, about = '', indent, name, params, returned]) => {
      const tags = [...about.matchAll(/@param *\{(.*?)\} *(\w*)/g)];
      return {
        name: name.replace(/.*\./, ''),
        indent: indent.length,
        isConstructor: name === 'constructor' || source.includes(`${name}.prototype.`),
        params: paramsOf(
          params,
          (own, at) => (tags.find((tag) => tag[2] === own) ?? tags[at])?.[1],
        ),
        returns: typeOf(returned ?? /@returns? *\{(.*?)\}/.exec(about)?.[1]),
      };
    });
  return outermost(found);
}

/** Nothing if it declares no function. */
export function readStarter(given: string): Starter | undefined {
  const starter = cleanText(given)
    .replaceAll('\u00a0', ' ')
    .replace(/^```.*/gm, '')
    .slice(0, LONGEST);
  const isPython = /^[ \t]*def +\w+ *\(/m.test(starter);
  const functions = isPython ? readPython(starter) : readScript(starter);
  if (functions.length === 0) return undefined;
  const isTyped = /^[^*/\n]*\([^()]*\w *: *\w|^[^*/\n]*\) *: *\w/m.test(starter);
  const [, api] = /\b(\w+) API\b|Definition for (\w+)\(\)/.exec(starter)?.filter(Boolean) ?? [];
  return {
    language: isPython ? 'py' : isTyped ? 'ts' : 'js',
    functions,
    supplied: api && new RegExp(`\\b${api}(?: = function)? ?\\(`).test(starter) ? api : undefined,
  };
}
