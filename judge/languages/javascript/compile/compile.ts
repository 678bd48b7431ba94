import MagicString from 'magic-string';
import { type Calling, nodeClassesIn } from '../../../problem/calling.ts';
import type { Build } from '../../../wasm/job.ts';
import { CompileError } from '../../compile-error.ts';
import type { Solution } from '../../language.ts';
import { variantOf } from '../sandbox/libraries.ts';
import { chooseLibraries } from './choose-libraries.ts';
import { chooseShims } from './choose-shims.ts';
import { fixContinues } from './continues.ts';
import { markDestructuring } from './error-lines.ts';
import { rewriteModuleSyntax } from './modules.ts';
import { fixParameters } from './parameters.ts';
import { parseSource } from './parse.ts';
import { fixTemplates } from './templates.ts';
import { allowTopLevelAwait, readTextDirectly } from './whole-program.ts';

/** The globals that the calling itself needs. */
const globalsFor = (calling: Calling): string[] =>
  calling.kind === 'stdio' ? ['process'] : nodeClassesIn(calling);

/** Gives a sloppy script. */
export async function compile({ source, language }: Solution, calling: Calling): Promise<Build> {
  const { code, tree } = await parseSource(source, language, calling.kind === 'stdio');
  const script = new MagicString(code);
  try {
    fixParameters(tree, script);
    rewriteModuleSyntax(tree, script, calling);
    markDestructuring(tree, script);
    fixContinues(tree, script);
    fixTemplates(tree, script);
    if (calling.kind === 'stdio') {
      readTextDirectly(tree, script);
      allowTopLevelAwait(tree, script);
    }
    return {
      code: script.toString(),
      libraries: [
        ...chooseShims(tree),
        ...chooseLibraries(tree, globalsFor(calling)).map((name) => variantOf(name, calling)),
      ],
    };
  } catch (error) {
    throw error instanceof RangeError ? new CompileError('The code is nested too deeply.') : error;
  }
}
