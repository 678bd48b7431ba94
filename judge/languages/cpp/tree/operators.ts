/** Lezer's grammar reads `a && b > c`, `x = c ? a : b` and `(int)a - b` with the wrong precedence. */

/** A node of the tree that is being put right. */
export interface Branch {
  name: string;
  from: number;
  to: number;
  children: Branch[];
}

type Token =
  | { kind: 'operand' | 'prefix'; node: Branch }
  /** `between` is the operator, or the middle of a conditional. */
  | { kind: 'infix'; name: string; between: Branch; level: number };

const LEVELS = ['||', '&&', '|', '^', '&', '== !=', '< <= > >=', '<=>', '<< >>', '+ -', '* / %'];
const LEVEL_OF = new Map(LEVELS.flatMap((row, at) => row.split(' ').map((sign) => [sign, at + 1])));

/** Of assignments and conditionals, which group from the right. */
const LOOSEST = 0;

const PREFIXED = /^(Unary|Cast|Pointer|Sizeof|Delete|Update)Expression$/;

function tokensOf(node: Branch, text: string): Token[] {
  const { name, children } = node;
  const [first, last] = [children[0], children.at(-1)];
  const operand: Token[] = [{ kind: 'operand', node }];
  if (!last || children.some((child) => child.name === '⚠')) return operand;
  if (PREFIXED.test(name) && last.name !== 'UpdateOp' && last.name !== ')')
    return [{ kind: 'prefix', node }, ...tokensOf(last, text)];
  if (!/^(Binary|Assignment|Conditional)Expression$/.test(name)) return operand;

  // A plain `=` is no node of the grammar's.
  const at = text.indexOf('=', first.to);
  const between =
    children.length === 3 ? children[1] : { name: 'AssignOp', from: at, to: at + 1, children: [] };
  const level =
    name === 'BinaryExpression' ? LEVEL_OF.get(text.slice(between.from, between.to)) : LOOSEST;
  if (level === undefined) return operand;
  return [
    ...tokensOf(first, text),
    { kind: 'infix', name, between, level },
    ...tokensOf(last, text),
  ];
}

/** The run of operators that begins at this node, grouped as C++ does. Each part goes through `mend`. */
export function regrouped(
  node: Branch,
  text: string,
  mend: (part: Branch) => Branch,
): Branch | undefined {
  const tokens = tokensOf(node, text);
  if (tokens.length === 1) return undefined;
  let at = 0;

  function unary(): Branch {
    const { kind, node } = tokens[at++] as Token & { node: Branch };
    if (kind === 'operand') return mend(node);
    const operand = unary();
    return {
      ...node,
      to: operand.to,
      children: [...node.children.slice(0, -1).map(mend), operand],
    };
  }

  function climb(least: number): Branch {
    let left = unary();
    for (let next = tokens[at]; next?.kind === 'infix' && next.level >= least; next = tokens[at]) {
      at++;
      const right = climb(next.level === LOOSEST ? LOOSEST : next.level + 1);
      const children = [left, mend(next.between), right];
      left = {
        name: streamOf(children, text) ?? next.name,
        from: left.from,
        to: right.to,
        children,
      };
    }
    return left;
  }
  return climb(LOOSEST);
}

/** Reading and printing are no shifts. */
function streamOf([left, { from, to }]: Branch[], text: string): string | undefined {
  const name = { '<<': 'OutputExpression', '>>': 'InputExpression' }[text.slice(from, to)];
  const isStream = /^(std::)?c(in|out|err)$/.test(text.slice(left.from, left.to));
  return isStream || left.name === name ? name : undefined;
}
