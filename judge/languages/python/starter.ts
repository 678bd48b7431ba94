import { type Calling, kindsIn, type Signature } from '../../problem/calling.ts';
import type { Shape } from '../../problem/shapes/shape.ts';

function typeOf(shape?: Shape): string {
  switch (shape?.kind) {
    case undefined:
      return 'None';
    case 'int':
    case 'float':
      return shape.kind;
    case 'boolean':
      return 'bool';
    case 'text':
    case 'choice':
      return 'str';
    case 'list':
      return `List[${typeOf(shape.item)}]`;
    case 'tuple':
      return `List[${[...new Set(Object.values(shape.fields).map(typeOf))].join(' | ')}]`;
    case 'grid':
      return shape.textRows ? 'List[str]' : `List[List[${typeOf(shape.cell)}]]`;
    case 'graph':
      return 'List[List[int]]';
    case 'chain':
      return 'Optional[ListNode]';
    case 'tree':
      return 'Optional[TreeNode]';
    case 'nullable':
      return `Optional[${typeOf(shape.value)}]`;
    case 'anything':
      return 'Any';
  }
}

const NODES = {
  chain: '# ListNode is supplied: ListNode(val=0, next=None).\n',
  tree: '# TreeNode is supplied: TreeNode(val=0, left=None, right=None).\n',
};

/** Those that are fair names in other languages. */
const KEYWORDS =
  /^(and|as|assert|def|del|elif|except|from|global|is|lambda|nonlocal|not|or|pass|raise|self)$/;

function method(name: string, { params, returns }: Signature): string {
  const typed = Object.entries(params).map(
    ([param, shape]) => `${param.replace(KEYWORDS, '$&_')}: ${typeOf(shape)}`,
  );
  return `    def ${name}(${['self', ...typed].join(', ')}) -> ${typeOf(returns)}:\n        pass\n`;
}

export function pythonStarter(calling: Calling): string {
  if (calling.kind === 'stdio') return 'import sys\n\nlines = sys.stdin.read().splitlines()\n\n';
  const kinds = kindsIn(calling);
  const lead = (['chain', 'tree'] as const)
    .map((kind) => (kinds.has(kind) ? NODES[kind] : ''))
    .join('');
  if (calling.kind === 'function')
    return `${lead}class Solution:\n${method(calling.name, calling)}`;
  const members = Object.entries({ __init__: { params: calling.params }, ...calling.methods });
  return `${lead}class ${calling.name}:\n${members.map((member) => method(...member)).join('\n')}`;
}

export const PYTHON_HELPERS = {
  generator: `# Prints one input. A small size should give a small input.
import random

seed, size = map(int, input().split())
random.seed(seed)

`,
  checker: `# Returns True, or a sentence that says what is wrong with the output.
# The input is the text that was read, or the list of the arguments.
def check(input, output, answer):
    pass
`,
};
