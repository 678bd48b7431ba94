import {
  type Calling,
  functionsOf,
  isInteractive,
  nodeClassesIn,
  type Signature,
} from '../../problem/calling.ts';
import { nodeClassOf, type Shape } from '../../problem/shapes/shape.ts';
import type { Starters } from '../starters.ts';

const listOf = (type: string): string => (type.includes('|') ? `(${type})[]` : `${type}[]`);

export function typeOf(shape?: Shape): string {
  const nodeClass = shape && nodeClassOf(shape);
  if (nodeClass) return `${nodeClass} | null`;
  switch (shape?.kind) {
    case undefined:
      return 'void';
    case 'int':
    case 'float':
      return 'number';
    case 'boolean':
      return 'boolean';
    case 'text':
    case 'choice':
      return 'string';
    case 'list':
      return listOf(typeOf(shape.item));
    case 'tuple': {
      const types = Object.values(shape.fields).map(typeOf);
      return new Set(types).size === 1 ? listOf(types[0]) : `[${types.join(', ')}]`;
    }
    case 'grid':
      return shape.textRows ? 'string[]' : listOf(listOf(typeOf(shape.cell)));
    case 'graph':
      return 'number[][]';
    case 'nullable':
      return `${typeOf(shape.value)} | null`;
    default:
      return 'any';
  }
}

const NODES = {
  ListNode: '// ListNode is supplied: new ListNode(val, next).\n',
  TreeNode: '// TreeNode is supplied: new TreeNode(val, left, right).\n',
  Node: '// Node is supplied, also as _Node: new Node(val, neighbors).\n',
};

const READ_LINES = `const reader = require('readline').createInterface({ input: process.stdin });
const lines = reader[Symbol.asyncIterator]();
const readLine = async () => (await lines.next()).value;

async function main() {
  // Print each question with console.log, and then await readLine().
}

main().then(() => reader.close());
`;

const READ_INPUT = "const lines = require('fs').readFileSync(0, 'utf8').trim().split('\\n');\n\n";

/** Writes an empty function or method. `head` is what comes before its parameters. */
type Declare = (head: string, signature: Signature) => string;

const isConstructor = (head: string): boolean => head === 'constructor';

const withComment: Declare = (head, { params, returns }) => {
  const tags = Object.entries(params).map(
    ([name, shape]) => ` * @param {${typeOf(shape)}} ${name}\n`,
  );
  if (!isConstructor(head)) tags.push(` * @return {${typeOf(returns)}}\n`);
  const comment = tags.length > 0 ? `/**\n${tags.join('')} */\n` : '';
  return `${comment}${head}(${Object.keys(params).join(', ')}) {\n  \n}`;
};

const withTypes: Declare = (head, { params, returns }) => {
  const list = Object.entries(params).map(([name, shape]) => `${name}: ${typeOf(shape)}`);
  return `${head}(${list.join(', ')})${isConstructor(head) ? '' : `: ${typeOf(returns)}`} {\n  \n}`;
};

const starter =
  (declare: Declare) =>
  (calling: Calling): string => {
    if (isInteractive(calling)) return READ_LINES;
    if (calling.kind === 'stdio') return READ_INPUT;
    const lead = nodeClassesIn(calling)
      .map((name) => NODES[name])
      .join('');
    if (calling.kind === 'function') {
      const functions = Object.entries(functionsOf(calling));
      return (
        lead +
        functions
          .map(([name, signature]) => `${declare(`function ${name}`, signature)}\n`)
          .join('\n')
      );
    }
    const members = Object.entries({ constructor: { params: calling.params }, ...calling.methods });
    const body = members.map(([name, signature]) => declare(name, signature).replace(/^/gm, '  '));
    return `${lead}class ${calling.name} {\n${body.join('\n\n')}\n}\n`;
  };

export default {
  solution: (calling, language) => starter(language === 'ts' ? withTypes : withComment)(calling),
  generator: `// Prints one input. Math.random is seeded for you. A small size should give a small input.
const [seed, size] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number);
const int = (min, max) => min + Math.floor(Math.random() * (max - min + 1));

`,
  checker: () => `// Returns true, or a sentence that says what is wrong with the output.
// The input is the text that was read, or the list of the arguments.
function check(input, output, answer) {
  
}
`,
} satisfies Starters;
