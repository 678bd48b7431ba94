/** TypeScript's own compiler, so that a solution behaves as it does under `tsc`. */
import { decode } from '@jridgewell/sourcemap-codec';
import ts from 'typescript';
import { realign } from './realign.ts';
import { DEPTH_LIMIT } from './script.ts';

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2024,
  module: ts.ModuleKind.Preserve,
  // Parameter properties are then set before the fields that use them, as solutions expect.
  useDefineForClassFields: false,
  // As in JavaScript, code is strict only if it says so.
  alwaysStrict: false,
  ignoreDeprecations: '6.0',
  removeComments: true,
  sourceMap: true,
  newLine: ts.NewLineKind.LineFeed,
};

/** Real code makes fewer names than it has characters. Nesting can make the parser try without end. */
const NAMES_A_CHARACTER = 4;
const SPARE_NAMES = 20_000;

type Named = new (...args: unknown[]) => object;

/** The parser has no limit of its own, but takes its constructors from here for each file. */
const { objectAllocator } = ts as unknown as {
  objectAllocator: { getIdentifierConstructor(): Named };
};
const Identifier = objectAllocator.getIdentifierConstructor();
let namesLeft = Infinity;

const Counted = new Proxy(Identifier, {
  construct(target, args) {
    if (namesLeft-- < 0) throw new RangeError();
    return new target(...args);
  },
});
objectAllocator.getIdentifierConstructor = () => Counted;

/** The later passes take time that grows with the square of the depth. */
function refuseDeepTree(source: string): void {
  let level: ts.Node[] = [ts.createSourceFile('solution.ts', source, ts.ScriptTarget.Latest)];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > DEPTH_LIMIT) throw new RangeError();
    const below: ts.Node[] = [];
    for (const node of level) ts.forEachChild(node, (child) => void below.push(child));
    level = below;
  }
}

/** JavaScript, line for line with the source. Type errors do not stop it. */
export function transpile(source: string): string {
  namesLeft = SPARE_NAMES + NAMES_A_CHARACTER * source.length;
  let output;
  try {
    refuseDeepTree(source);
    output = ts.transpileModule(source, {
      compilerOptions: OPTIONS,
      fileName: 'solution.ts',
      reportDiagnostics: true,
    });
  } finally {
    namesLeft = Infinity;
  }
  const [error] = output.diagnostics ?? [];
  if (error) {
    const { start: pos = 0, messageText } = error;
    const loc = { line: source.slice(0, pos).split('\n').length };
    const message = ts.flattenDiagnosticMessageText(messageText, ' ').replace(/\.$/, '');
    throw Object.assign(new SyntaxError(message), { pos, loc });
  }
  const code = output.outputText.replace(/\/\/# sourceMappingURL=.*$/, '');
  return realign(code, decode(JSON.parse(output.sourceMapText!).mappings));
}
