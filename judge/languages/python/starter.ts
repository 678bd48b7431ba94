import {
  type Calling,
  functionsOf,
  isInteractive,
  nodeClassesIn,
  type Signature,
} from '../../problem/calling.ts';
import { nodeClassOf, type Shape } from '../../problem/shapes/shape.ts';
import type { Starters } from '../starters.ts';

function typeOf(shape?: Shape): string {
  const nodeClass = shape && nodeClassOf(shape);
  if (nodeClass) return `Optional[${nodeClass}]`;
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
    case 'nullable':
      return `Optional[${typeOf(shape.value)}]`;
    default:
      return 'Any';
  }
}

const NODES = {
  ListNode: '# ListNode is supplied: ListNode(val=0, next=None).\n',
  Node: '# Node is supplied: Node(val=0, neighbors=None).\n',
  TreeNode: '# TreeNode is supplied: TreeNode(val=0, left=None, right=None).\n',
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

function pythonStarter(calling: Calling): string {
  if (isInteractive(calling))
    return 'def ask(*question):\n    print(*question, flush=True)\n    return input()\n\n\n';
  if (calling.kind === 'stdio') return 'import sys\n\nlines = sys.stdin.read().splitlines()\n\n';
  const lead = nodeClassesIn(calling)
    .map((name) => NODES[name])
    .join('');
  const [owner, methods] =
    calling.kind === 'function'
      ? [calling.inverse ? 'Codec' : 'Solution', functionsOf(calling)]
      : [calling.name, { __init__: { params: calling.params }, ...calling.methods }];
  const members = Object.entries(methods).map((member) => method(...member));
  return `${lead}class ${owner}:\n${members.join('\n')}`;
}

export default {
  solution: pythonStarter,
  generator: `# Prints one input. A small size should give a small input.
import random

seed, size = map(int, input().split())
random.seed(seed)

`,
  checker: () => `# Returns True, or a sentence that says what is wrong with the output.
# The input is the text that was read, or the list of the arguments.
def check(input, output, answer):
    pass
`,
} satisfies Starters;
