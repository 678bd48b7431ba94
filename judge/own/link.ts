/** A link that holds what it shares, so that no server is needed. */
import * as v from 'valibot';
import { Refusal } from '../base/fault.ts';
import { MB } from '../base/limits.ts';
import { numeral, toBase64 } from '../base/text.ts';
import { ownProblem, program } from './format.ts';

/** Chats and mail programs cut longer ones. */
const LINK_LIMIT = 32_000;
const UNPACKED_LIMIT = 4 * MB;

const shared = v.object({
  /** An own problem whole, or the id of one in the catalogue. */
  problem: v.union([ownProblem, v.pipe(v.string(), v.maxLength(100))]),
  solution: v.optional(program),
  /** A case for the visualiser, as it would be typed. */
  input: v.optional(v.string()),
});

export type Shared = v.InferOutput<typeof shared>;

export async function packLink(contents: Shared): Promise<string> {
  const text = new Blob([JSON.stringify(contents)]);
  const tooLarge = new Refusal(
    `It is too large for a link, which holds ${numeral(LINK_LIMIT)} characters. Save it as a file instead.`,
  );
  if (text.size > UNPACKED_LIMIT) throw tooLarge;
  const packed = await new Response(
    text.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const data = toBase64(new Uint8Array(packed)).replace(
    /[+/=]/g,
    (character) => ({ '+': '-', '/': '_' })[character] ?? '',
  );
  if (data.length > LINK_LIMIT) throw tooLarge;
  return data;
}

export async function unpackLink(data: string): Promise<Shared> {
  let size = 0;
  const bounded = new TransformStream<Uint8Array>({
    transform: (chunk, output) =>
      (size += chunk.length) > UNPACKED_LIMIT ? output.error() : output.enqueue(chunk),
  });
  try {
    const packed = Uint8Array.from(
      atob(data.replaceAll('-', '+').replaceAll('_', '/')),
      (character) => character.charCodeAt(0),
    );
    const unpacked = new Blob([packed])
      .stream()
      .pipeThrough(new DecompressionStream('deflate'))
      .pipeThrough(bounded);
    return v.parse(shared, await new Response(unpacked).json());
  } catch {
    throw new Refusal(
      size > UNPACKED_LIMIT
        ? 'The link holds more than any that Frontier makes.'
        : 'The link is cut short or damaged. Ask for it again, or for the problem as a file.',
    );
  }
}
