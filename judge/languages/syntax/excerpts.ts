/** Edits grow in number with the cube of a program's size, so a large one is taken in a few parts. */
import type { EditOptions } from '../edit.ts';
import { lastLineOf, type Node } from './tree.ts';

const EXCERPT = { nodes: 1500, characters: 20_000 };
const PIECE = { nodes: 300, characters: 3000 };
const MOST_EXCERPTS = 4;

/** For a piece with no step of its own, such as a function's head. */
const USUAL_DOUBT = 0.5;

const fits = ({ size, text }: Node, { nodes, characters }: typeof PIECE): boolean =>
  size <= nodes && text.length <= characters;

/** The largest subtrees that are small, and the leaves that are not. */
const piecesOf = (node: Node): Node[] =>
  fits(node, PIECE) || node.children.length === 0 ? [node] : node.children.flatMap(piecesOf);

function doubtOf(piece: Node, doubtAt: EditOptions['doubtAt']): number {
  const doubts = [];
  for (let line = lastLineOf(piece); line >= piece.line; line--) doubts.push(doubtAt?.(line));
  const known = doubts.filter((doubt) => doubt !== undefined);
  return known.length > 0 ? Math.min(...known) : USUAL_DOUBT;
}

/** Among lines that coverage cannot tell apart, slips are commonest where the program decides. */
const decides = ({ is }: Node): number => (is.control || is.return ? 1 : 0);

/** Each excerpt is a list of subtrees, in the order of the source. The likeliest comes first. */
export function excerptsOf(
  nodes: Node[],
  doubtAt: EditOptions['doubtAt'],
): { excerpts: Node[][]; isWhole: boolean } {
  const [root] = nodes;
  let isWhole = nodes.every(({ isUnread }) => !isUnread);
  if (fits(root, EXCERPT)) return { excerpts: [[root]], isWhole };

  const pieces = piecesOf(root);
  isWhole &&= pieces.every((piece) => fits(piece, PIECE));
  const ranked = pieces
    .filter((piece) => fits(piece, PIECE))
    .map((piece) => ({ piece, doubt: doubtOf(piece, doubtAt), decides: decides(piece) }))
    .filter(({ doubt }) => doubt < Infinity)
    .sort((a, b) => a.doubt - b.doubt || b.decides - a.decides);

  const excerpts: Node[][] = [];
  let room = { nodes: 0, characters: 0 };
  for (const { piece } of ranked) {
    if (!fits(piece, room)) {
      if (excerpts.length === MOST_EXCERPTS) {
        isWhole = false;
        break;
      }
      excerpts.push([]);
      room = EXCERPT;
    }
    excerpts.at(-1)!.push(piece);
    room = { nodes: room.nodes - piece.size, characters: room.characters - piece.text.length };
  }
  return { excerpts: excerpts.map((one) => one.sort((a, b) => a.order - b.order)), isWhole };
}
