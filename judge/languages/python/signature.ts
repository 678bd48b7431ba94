import {
  type Declaration,
  outermost,
  paramsOf,
  type SignatureReader,
  typeOf,
} from '../declarations.ts';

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

export default ((starter) =>
  /^[ \t]*def +\w+ *\(/m.test(starter)
    ? { language: 'py', functions: readPython(starter) }
    : undefined) satisfies SignatureReader;
