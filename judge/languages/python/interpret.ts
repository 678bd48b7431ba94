/** Puts Python's errors in the user's terms. edits/crashing.ts reads them for the bug finder. */
import { showValue, typeOfValue } from '../../base/json.ts';
import { type Calling, namesIn } from '../../problem/calling.ts';
import type { Ending, Program } from '../../wasm/job.ts';
import { CompileError } from '../compile-error.ts';
import { missingDefinition } from '../missing-definition.ts';
import { adviceOnLanguage } from '../other-language.ts';
import type { RunEnding } from '../runtime.ts';

export function interpret({ code, calling }: Program, ending: Ending): RunEnding {
  switch (ending.kind) {
    case 'unreadable':
      throw new CompileError(adviceOnLanguage(code, 'Python') ?? ending.message, ending.line);
    case 'missing':
      throw missingIn(code, calling);
    case 'threw': {
      const selfless = lineWithoutSelf(ending.message, code);
      const advice = selfless
        ? 'A method’s first parameter must be self.'
        : adviceOnError(ending.message, calling);
      if (!advice) return ending;
      const message = ending.message.replace(/$/m, `\n${advice}`);
      return { ...ending, message, line: ending.line ?? selfless };
    }
    case 'returned':
      return { ...ending, ...remarkOnClasses(code), ...remarkOnAnswer(ending.value, calling) };
    default:
      return ending;
  }
}

function adviceOnError(message: string, { kind }: Calling): string | undefined {
  if (message.startsWith('ModuleNotFoundError')) {
    return 'The sandbox has the standard library’s modules for computing, and sortedcontainers.';
  }
  if (message.startsWith('EOFError') && kind !== 'stdio') {
    return 'There is no input to read. Take the arguments, and return the answer.';
  }
}

/** The line of a method that was given one argument too many, if it has no `self`. */
function lineWithoutSelf(message: string, code: string): number | undefined {
  const [, name] = /^TypeError: \w+\.(\w+)\(\) takes \d+ positional/.exec(message) ?? [];
  const head = new RegExp(`^\\s+def +${name} *\\((?! *(self\\b|cls\\b|$))`);
  return (name && code.split('\n').findIndex((line) => head.test(line)) + 1) || undefined;
}

function remarkOnClasses(code: string): { advice?: string } {
  const [, name] = /^class (TreeNode|ListNode|Node)\b[^]*isinstance\(.*\b\1\b/m.exec(code) ?? [];
  const advice = `The arguments are the judge’s ${name}, which isinstance does not take for yours. Remove your class.`;
  return name ? { advice } : {};
}

function remarkOnAnswer(value: string, calling: Calling): { nothing?: boolean; advice?: string } {
  if (calling.kind !== 'function' || !calling.returns) return {};
  if (value === 'null') return { nothing: true };
  if (typeOfValue(value) !== 'other') return {};
  const shown = showValue(value);
  if (shown === '<coroutine>') return { advice: 'Remove async, and return the answer itself.' };
  const isIterable = /^(<(generator|map|filter|zip|\w*reverse\w*)>|\{[^:]*$|set\(\))/.test(shown);
  return isIterable ? { advice: 'That is not a list. Wrap it in list().' } : {};
}

function missingIn(code: string, calling: Calling): CompileError {
  const pattern = calling.kind === 'class' ? /^class +(\w+)/ : /^(?: {0,4}|\t)def +(?!__)(\w+)/;
  const defined = code.split('\n').flatMap((text, index) => {
    const [, name] = pattern.exec(text) ?? [];
    return name ? { name, line: index + 1 } : [];
  });
  const found = namesIn(calling).map((wanted) => defined.find(({ name }) => name === wanted));
  if (found.includes(undefined)) return missingDefinition(calling, defined);
  const { name, line } = found[0]!;
  const owner = found.length > 1 ? 'Codec' : 'Solution';
  return new CompileError(
    `${name} must be a method of class ${owner}, or stand at the top level.`,
    line,
  );
}
