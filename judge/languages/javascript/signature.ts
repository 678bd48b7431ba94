import {
  type Declaration,
  outermost,
  paramsOf,
  type SignatureReader,
  typeOf,
} from '../declarations.ts';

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

const TYPED = /^[^*/\n]*\([^()]*\w *: *\w|^[^*/\n]*\) *: *\w/m;

export default ((starter) => ({
  language: TYPED.test(starter) ? 'ts' : 'js',
  functions: readScript(starter),
})) satisfies SignatureReader;
