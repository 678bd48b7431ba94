import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import type { Cell } from '../../../judge/problem/scene.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';
import { stripScene } from '../../kit/strips.ts';

export type Args = [arr: number[]];

export const MAX_LENGTH = 50_000;
export const MAX_CODE = 1e8;

export default {
  calling: functionCall(
    'minJumps',
    { arr: list(int(-MAX_CODE, MAX_CODE), [1, MAX_LENGTH]) },
    int32(),
  ),
  picture(arr) {
    const cells = arr.map((code, room): Cell => {
      const [isStart, isGoal] = [room === 0, room === arr.length - 1];
      return {
        tone: isGoal ? 'good' : isStart ? 'accent' : 'open',
        text: `${isStart ? 'S ' : ''}${isGoal ? 'G ' : ''}${code}`,
      };
    });
    return stripScene(cells, arr.length > 250 ? 100 : 10);
  },
  search: {
    space(arr) {
      const roomsWith = new Map<number, number[]>();
      for (const [room, code] of arr.entries()) {
        if (!roomsWith.has(code)) roomsWith.set(code, []);
        roomsWith.get(code)!.push(room);
      }
      // Only the first room to ask gets a code's portals. From the others they reach nothing new.
      const firstToAsk = new Map<number, number>();
      return {
        starts: [0],
        next(room) {
          const code = arr[room];
          if (!firstToAsk.has(code)) firstToAsk.set(code, room);
          const portals = firstToAsk.get(code) === room ? roomsWith.get(code)! : [];
          const nextDoor = [room - 1, room + 1].filter((to) => to >= 0 && to < arr.length);
          return nextDoor.concat(portals.filter((to) => Math.abs(to - room) > 1));
        },
        isGoal: (room) => room === arr.length - 1,
        key: (room) => room,
      };
    },
    unit: 'move',
    label: (room) => `room ${room}`,
    move(from, to, arr) {
      if (Math.abs(to - from) > 1) return `take the portal marked ${arr[from]}`;
      return `walk ${to > from ? 'right' : 'left'}`;
    },
    place: (room) => room,
  },
} satisfies Definition<Args, number>;
