/** What Lezer's grammar cannot read is overwritten with what it can. Every place stays where it is. */

export interface Masked {
  text: string;
  /** Where each class begins, by the place of its opening brace. */
  classes: Map<number, number>;
}

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

/** Numbers are matched only so that a digit separator opens no character. */
const LITERALS =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|\bR"(\w*)\([^]*?\)\1"|\b\d[\w']*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

const DIRECTIVE = /^[ \t]*#(?:\\\n|.)*\n?/gm;
const NUMERIC_DEFINE = /^([ \t]*#[ \t]*define[ \t]+)(\w+)[ \t]([ \t]*[-(\d][^;\\\n]*)\n$/;
const LOOP_DEFINE = /^[ \t]*#[ \t]*define[ \t]+(\w\w+)\([^)\n]*\)[\s\\]*for\b/gm;

const CLASS_HEAD =
  /(?:\btemplate\s*<[^{};]{0,200}?>\s*|\btypedef\s+)?(?<!\benum\s)\b(?:class|struct|union)\b\s*\w*\s*(?::[^{};()]{0,200})?(?=\{)/g;

const UNREAD_WORDS =
  /\b(?:public|private|protected)\s*:(?!:)|\b(?:friend|virtual|explicit|final)\b(?=\s+[\w{:~])|\bthis(?=\s+auto\b)/g;

/** Those of `int count{};`, which would be a function's body. */
const EMPTY_BRACES =
  /(?=\{ ?\}\s*[;,])(?<=(?:^|[;{}])\s*(?!return\b|throw\b|enum\b)\w[\w:<>,*& ]{0,100}(?<=[\w*&>] *)\b\w+ ?)\{(?<gap> ?)\}/g;

const SPELT_OUT: Record<string, string> = { and: '&& ', or: '||', not: '!  ', xor: '^  ' };

function withoutText(literal: string): string {
  if (literal.startsWith('/')) return blank(literal);
  return literal.endsWith('"') ? `"${'x'.repeat(literal.length - 2)}"` : literal;
}

/** A number that is given a name reads as a declaration. */
function asDeclaration(directive: string): string {
  const [, lead, name, value] = NUMERIC_DEFINE.exec(directive) ?? [];
  return name ? `${'auto'.padEnd(lead.length)}${name}=${value};` : blank(directive);
}

/**
 * A class reads as a block, since the grammar takes `int a = 0, b = 0;` only there. A macro such as
 * `rep(i, n)` reads as an `if`.
 */
export function masked(source: string): Masked {
  const plain = source.replace(LITERALS, withoutText);
  const loops = new Set([...plain.matchAll(LOOP_DEFINE)].map(([, name]) => name));
  const classes = new Map<number, number>();
  const text = plain
    .replace(DIRECTIVE, asDeclaration)
    .replace(/\b\w+(?=\s*\()/g, (name) => (loops.has(name) ? 'if'.padEnd(name.length) : name))
    .replace(/\b(?:and|or|not|xor)\b/g, (word) => SPELT_OUT[word])
    // Any `~name` would be a destructor's.
    .replace(/~(?=\s*[a-z_])(?!\s*\w+\s*\(\s*\))/gi, '-')
    .replace(UNREAD_WORDS, blank)
    .replace(CLASS_HEAD, (head, at: number) => {
      classes.set(at + head.length, at);
      return blank(head);
    })
    .replace(EMPTY_BRACES, '=$<gap>0');
  return { text, classes };
}
