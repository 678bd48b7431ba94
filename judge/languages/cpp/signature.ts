import { type Declaration, outermost, type SignatureReader, typeOf } from '../declarations.ts';

const SIGN =
  /^[ \t]*#include\b|\bpublic *:|\bvector *<|^(?:int|long long|bool|void|double|char|string|\w+Node)[ *]+\w+ *\(/m;

/** What stands before the parameters, and those. A constructor may have initialisers. */
const FUNCTION = /(?<=^|[{};])([\w:<>,*& \t]+)\(([^()]*)\)\s*(?:const\s*)?(?::[^{;]{1,500})?\{/gm;

const WIDE =
  /\b(?:unsigned(?: +(?:long|int))*|long(?: +(?:long|int))*|u?int64_t|uint32_t|size_t)\b/;

/** Such as `const vector<int>& nums`. A constructor has no type. */
function declaratorOf(text: string): { name: string; type?: string } {
  const words = text
    .replace(/\bpublic *:|\bstd::|\b(?:const|static|inline|explicit|struct)\b|[*&]/g, ' ')
    .trim()
    .split(/\b/);
  const name = words.pop() ?? '';
  const type = words.join('').replace('long double', 'double').replace(WIDE, 'long');
  return { name, type: typeOf(type.replaceAll('vector', 'Array')) };
}

function readCpp(code: string): Declaration[] {
  const source = code
    .replace(/^[ \t]*#.*/gm, '')
    .replace(/^(?:class|struct) (?:ListNode|TreeNode|Node)\b(?:.*\};$|[^]*?^\};)/gm, '')
    .replace(/\b(?:private|protected) *:[^]*?(?=\bpublic *:|^\};)/gm, '');
  const hasClass = /^[ \t]*(?:class|struct) /m.test(source);
  const found = [...source.matchAll(FUNCTION)].map(({ 1: head, 2: list, index }) => {
    const { name, type } = declaratorOf(head);
    const before = source.slice(0, index);
    return {
      name,
      indent: before.split('{').length - before.split('}').length,
      isConstructor: !type,
      params: (list.match(/(?:<[^<>]*>|[^,])+/g) ?? [])
        .map((param) => declaratorOf(param.split('=')[0]))
        .filter((param) => param.type),
      returns: type,
    };
  });
  return outermost(found.filter(({ name, indent }) => name !== 'main' && (indent || !hasClass)));
}

export default ((starter) => {
  const code = starter.replace(/\/\/.*|\/\*[^]*?(?:\*\/|$)/g, '');
  return SIGN.test(code) ? { language: 'cpp', functions: readCpp(code) } : undefined;
}) satisfies SignatureReader;
