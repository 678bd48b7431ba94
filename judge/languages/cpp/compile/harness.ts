/** The code that stands around a user's source, and calls it. guest/include/frontier/harness.h has its parts. */
import {
  type Calling,
  functionsOf,
  isInteractive,
  nodeClassesIn,
  type Signature,
} from '../../../problem/calling.ts';
import { isPassed, type Shape } from '../../../problem/shapes/shape.ts';
import { staticTypeOf } from '../../../problem/shapes/static-type.ts';
import { SELECTOR } from '../../../wasm/job.ts';
import { SOURCE_FILE } from './flags.ts';
import interactive from './interactive.h?raw';
import type { Mode } from './modes.ts';

/** sandbox/nodes.ts knows how these lie in memory. */
const NODES = {
  ListNode: `struct ListNode { int val; ListNode* next;
  ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {} };`,
  TreeNode: `struct TreeNode { int val; TreeNode *left, *right;
  TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr) : val(val), left(left), right(right) {} };`,
  Node: `class Node { public: int val; vector<Node*> neighbors;
  Node(int val = 0, vector<Node*> neighbors = {}) : val(val), neighbors(neighbors) {} };`,
};

const withoutComments = (source: string): string =>
  source.replace(/("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])')|\/\/.*|\/\*[^]*?\*\//g, '$1 ');

export const defines = (source: string, name: string): boolean =>
  new RegExp(`\\b(class|struct)\\s+${name}\\s*(final\\s*)?[{:]`).test(withoutComments(source));

function typeOf(shape: Shape): string {
  const { base, depth } = staticTypeOf(shape);
  const item = base in NODES ? `${base}*` : `__judge::__${base === 'any' ? 'int32' : base}`;
  return `${'__judge::__list<'.repeat(depth)}${item}${'>'.repeat(depth)}`;
}

const typesOf = ({ params }: Signature): string[] =>
  Object.values(params).filter(isPassed).map(typeOf);

const taking = (types: string[]) => ({
  takes: types.map((type, at) => `auto& __a${at} = __judge::__take<${type}>();`).join(' '),
  names: types.map((_, at) => `__a${at}`).join(', '),
});

/** A method's own parameters say what to pass, unless it is overloaded. Then the problem's do. */
function callOf(name: string, signature: Signature, owner?: string, object = '') {
  const declared = typesOf(signature);
  const lead = `template <class __C> auto __of_${name}(signed) -> decltype(__judge::__params_of(&__C::${name}));
template <class __C> __judge::__params<${declared}> __of_${name}(...);`;
  const own = declared.map((_, at) => `decltype(__of_${name}<${owner}>(0))::__at<${at}>`);
  const { takes, names } = taking(owner ? own : declared);
  return {
    lead,
    code: `${takes} __judge::__metered([&]() -> decltype(auto) { return ${object}${name}(${names}); });`,
  };
}

/** Each `case` is one of the calls that `__judge_next_call` may ask for. */
function callsOf(source: string, calling: Exclude<Calling, { kind: 'stdio' }>) {
  if (calling.kind === 'class') {
    const { name, methods } = calling;
    const { takes, names } = taking(typesOf(calling));
    const making = `${takes} __judge::__metered([&] { __object = new ${name}(${names}); });`;
    return [
      { lead: `static ${name}* __object;`, code: making },
      ...Object.entries(methods).map((method) => callOf(...method, name, '__object->')),
    ];
  }
  const owner = ['Codec', 'Solution']
    .slice(calling.inverse ? 0 : 1)
    .find((name) => defines(source, name));
  const changed = Object.values(calling.params).slice(0, calling.answerIn).filter(isPassed).length;
  return Object.entries(functionsOf(calling)).map((named) => {
    const { lead, code } = callOf(...named, owner, owner && `(new ${owner}())->`);
    return {
      lead,
      code: calling.answerIn === undefined ? code : `${code} __judge::__give(__a${changed});`,
    };
  });
}

export function harnessOf(source: string, calling: Calling, mode: Mode): string {
  const lead = `extern "C" const bool __is_checked = ${mode !== 'optimised'}; extern "C" int ${SELECTOR};`;
  const included = `#include "${SOURCE_FILE}"`;
  if (isInteractive(calling)) return `${lead}\n${interactive}\n${included}\n`;
  if (calling.kind === 'stdio') return `${lead}\n${included}\n`;
  // Other judges always supply the first two, and solutions to other problems make use of them.
  const nodes = new Set(['ListNode', 'TreeNode', ...nodeClassesIn(calling)] as const);
  const calls = callsOf(source, calling);
  return [
    lead,
    'using namespace std;',
    ...[...nodes].filter((name) => !defines(source, name)).map((name) => NODES[name]),
    included,
    ...calls.map((call) => call.lead),
    'extern "C" void __judge_main() { __judge_pause(); for (;;) switch (__judge_next_call()) {',
    ...calls.map(({ code }, at) => `case ${at}: { ${code} break; }`),
    'default: return; } }\n',
  ].join('\n');
}
