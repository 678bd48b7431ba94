import tokens from '../tokens.css?raw';
import styles from './drawing.css?raw';

/** The first value of a token is the light theme's. */
const valueOf = (token: string): string => new RegExp(`${token}: ([^;]+);`).exec(tokens)![1];

/** Makes rendered markup into a file that needs nothing else. Many SVG viewers lack `var()`. */
export function toSvgFile(markup: string): string {
  const sheet = styles
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/var\((--[\w-]+)\)/g, (_, token) => valueOf(token));
  const bare = markup.replace(/<!--.*?-->/gs, '').trim();
  return `${bare.replace('>', () => `><style>${sheet}</style>`)}\n`;
}
