import {
  type Calling,
  functionsOf,
  isInteractive,
  nodeClassesIn,
  type Signature,
} from '../../problem/calling.ts';
import type { Shape } from '../../problem/shapes/shape.ts';
import { type BaseType, staticTypeOf } from '../../problem/shapes/static-type.ts';
import type { Starters } from '../starters.ts';

const TYPES: Record<BaseType, [name: string, nothing: string]> = {
  int32: ['int', '0'],
  uint32: ['uint32_t', '0'],
  int64: ['long long', '0'],
  double: ['double', '0'],
  boolean: ['bool', 'false'],
  char: ['char', "' '"],
  string: ['string', '""'],
  ListNode: ['ListNode*', 'nullptr'],
  TreeNode: ['TreeNode*', 'nullptr'],
  Node: ['Node*', 'nullptr'],
  any: ['int', '0'],
};

function typeOf(shape: Shape): string {
  const { base, depth, isNullable } = staticTypeOf(shape);
  const type = `${'vector<'.repeat(depth)}${TYPES[base][0]}${'>'.repeat(depth)}`;
  return isNullable ? `optional<${type}>` : type;
}

const NODES = {
  ListNode: '// Supplied: struct ListNode { int val; ListNode* next; };\n',
  Node: '// Supplied: struct Node { int val; vector<Node*> neighbors; };\n',
  TreeNode: '// Supplied: struct TreeNode { int val; TreeNode* left; TreeNode* right; };\n',
};

/** Those that are fair names in other languages. */
const KEYWORDS =
  /^(and|auto|char|double|float|friend|int|long|not|operator|or|register|short|signed|template|union|xor)$/;

const paramsOf = ({ params }: Signature): string =>
  Object.entries(params)
    .map(
      ([name, shape]) =>
        `${typeOf(shape)}${staticTypeOf(shape).depth > 0 ? '&' : ''} ${name.replace(KEYWORDS, '$&_')}`,
    )
    .join(', ');

/** To end without a value would be undefined, so it returns an empty one. */
function method(name: string, signature: Signature): string {
  const { returns } = signature;
  const type = returns && staticTypeOf(returns);
  const body = type ? `return ${type.depth > 0 ? '{}' : TYPES[type.base][1]};` : '';
  return `    ${returns ? typeOf(returns) : 'void'} ${name}(${paramsOf(signature)}) {\n        ${body}\n    }\n`;
}

const PROGRAM = '#include <bits/stdc++.h>\nusing namespace std;\n\n';

export function cppStarter(calling: Calling): string {
  if (isInteractive(calling))
    return `${PROGRAM}int main() {\n    // End each question with endl, which flushes it, and then read the reply.\n    \n}\n`;
  if (calling.kind === 'stdio')
    return `${PROGRAM}int main() {\n    ios::sync_with_stdio(false);\n    cin.tie(nullptr);\n    \n}\n`;
  const lead = nodeClassesIn(calling)
    .map((name) => NODES[name])
    .join('');
  const isClass = calling.kind === 'class';
  const owner = isClass ? calling.name : calling.inverse ? 'Codec' : 'Solution';
  const members = Object.entries(isClass ? calling.methods : functionsOf(calling)).map((member) =>
    method(...member),
  );
  if (isClass) members.unshift(`    ${owner}(${paramsOf(calling)}) {\n        \n    }\n`);
  return `${lead}class ${owner} {\npublic:\n${members.join('\n')}};\n`;
}

export default {
  solution: cppStarter,
  generator: `// Prints one input. A small size should give a small input.
${PROGRAM}int main() {
    int seed, size;
    cin >> seed >> size;
    srand(seed);
    mt19937 random(seed);
    
}
`,
  checker: (calling) =>
    `// Returns "", or a sentence that says what is wrong with the output.\n${cppStarter(calling)}`,
} satisfies Starters;
