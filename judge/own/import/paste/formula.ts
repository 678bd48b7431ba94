/**
 * The TeX of a formula on a page. A browser leaves scripts and hidden nodes out of a copy, and the
 * source with them, so it is then rebuilt from the MathML, or from what MathJax or KaTeX drew.
 */
import type { Element, Nodes } from 'hast';
import { classesOf, contentOf, elementsIn, find } from './elements.ts';

const MATHML = /^m(?:[ions]|text|su[bp]|subsup|under|over|underover|frac|sqrt|root|table|tr)$/;

/** MathJax names what it draws after MathML: in a tag, a class or an attribute. */
function roleOf(node: Element): string | undefined {
  return [node.tagName, node.properties.dataMmlNode, ...classesOf(node)]
    .map((name) => String(name).replace(/^(mjx|MJXp)-/, ''))
    .find((name) => MATHML.test(name) || /^(mrow|mtd|mstyle|texatom)$/i.test(name));
}

const partsOf = (node: Element): Element[] =>
  elementsIn(node).flatMap((child) => (roleOf(child) ? child : partsOf(child)));

/** MathJax 3 writes no text: a style sheet draws each character from its code. */
function charactersOf(node: Nodes): string {
  if (node.type !== 'element') return contentOf(node);
  const code =
    node.properties.dataC ?? /\bmjx-c([\dA-F]{2,5})\b/.exec(classesOf(node).join(' '))?.[1];
  return /^[\dA-F]{2,5}$/.test(String(code))
    ? String.fromCodePoint(parseInt(String(code), 16))
    : node.children.map(charactersOf).join('');
}

const escaped = (text: string): string =>
  text
    .replace(/[\u{1D400}-\u{1D7FF}ℎ]/gu, (letter) => letter.normalize('NFKC'))
    .replace(/[\u200b\u2061-\u2064]/g, '')
    .replace(/[\\{}#$%&_^~]/g, (sign) =>
      '\\^~'.includes(sign) ? `\\char${sign.charCodeAt(0)} ` : `\\${sign}`,
    );

const braced = (tex = ''): string => (tex.length === 1 ? tex : `{${tex}}`);

const ACCENTS: Record<string, string> = { '¯': 'overline', '―': 'overline', '→': 'vec' };

function fromMathMl(node: Element): string {
  const role = roleOf(node) ?? 'mrow';
  if (/^m(?:[ions]|text)$/.test(role)) {
    const text = escaped(charactersOf(node));
    if (role === 'mtext' && text.trim()) return `\\text{${text}}`;
    return /^[a-z]{2,}$/i.test(text) ? `\\operatorname{${text}}` : text;
  }
  const parts = partsOf(node).map(fromMathMl);
  const [base = '', first, second] = parts;
  // A drawing has the upper script first, unless it is SVG.
  const isDrawn = node.tagName !== role && !(node.tagName === 'g' && role === 'munderover');
  const isOverFirst =
    node.tagName.startsWith('mjx-') && /over$/.test(role) && !find(node, ['mjx-script']);
  switch (role) {
    case 'msub':
    case 'munder':
      return `${base}_${braced(first)}`;
    case 'msup':
    case 'mover': {
      const [under, over] = isOverFirst ? [first, base] : [base, first];
      return ACCENTS[over] ? `\\${ACCENTS[over]}{${under}}` : `${under}^${braced(over)}`;
    }
    case 'msubsup':
    case 'munderover':
      // MathJax 2 has the one name for either script.
      if (second === undefined) {
        const isBelow = /vertical-align: ?-/.test(String(partsOf(node)[1]?.properties.style));
        return base + (isBelow ? '_' : '^') + braced(first);
      }
      if (isOverFirst) return `${first}_${braced(second)}^${braced(base)}`;
      return isDrawn
        ? `${base}_${braced(second)}^${braced(first)}`
        : `${base}_${braced(first)}^${braced(second)}`;
    case 'mfrac':
      return `\\frac{${base}}{${first}}`;
    case 'msqrt':
      return `\\sqrt{${parts.join('').replace('√', '')}}`;
    case 'mroot':
      return `\\sqrt[${first}]{${base}}`;
    case 'mtable':
      return `\\begin{matrix}${parts.join('\\\\')}\\end{matrix}`;
    default:
      return parts.join(role === 'mtr' ? '&' : '');
  }
}

/** KaTeX stacks scripts and fractions from the bottom up, each at an offset from the top. */
function fromKatex(node: Nodes): string {
  if (node.type !== 'element') return escaped(contentOf(node));
  const stack =
    classesOf(node).some((name) => /^(msupsub|mfrac)$/.test(name)) && find(node, ['.vlist']);
  if (!stack) return node.children.map(fromKatex).join('');
  const layers = elementsIn(stack).filter((layer) => fromKatex(layer));
  const [lower, upper] = layers.map(fromKatex);
  if (classesOf(node).includes('mfrac')) return `\\frac{${upper}}{${lower}}`;
  if (upper) return `_${braced(lower)}^${braced(upper)}`;
  const isBelow = /margin-left|top: ?-2\.[0-6]/.test(String(layers[0]?.properties.style));
  return (isBelow ? '_' : '^') + braced(lower);
}

export function texOfFormula(formula: Element, parse: (html: string) => Nodes): string {
  const source = find(formula, ['annotation']);
  if (source) return contentOf(source);
  const written = formula.properties.dataMathml;
  const maths = find(written ? parse(String(written)) : formula, ['math']);
  const drawn = find(formula, ['.katex-html']);
  if (!maths && drawn) return fromKatex(drawn);
  const root = maths ?? formula;
  return partsOf(root).length > 0 ? partsOf(root).map(fromMathMl).join('') : contentOf(root);
}
