import type { SearchOutline } from '../../judge/explain/trace/search-view.ts';
import type { Meanings, Scene, Tone } from '../../judge/problem/scene.ts';
import { layOutGrid } from './grid-layout.ts';

export type Mark =
  | { kind: 'cell'; look: string; letter?: string }
  | { kind: 'node'; look: string }
  | { kind: 'ringed' }
  | { kind: 'move' };

export interface LegendEntry {
  mark: Mark;
  text: string;
}

const USUAL: Meanings = { accent: 'start', good: 'goal', wall: 'wall', ringed: 'goal' };
const TONES: Tone[] = ['accent', 'good', 'warn', 'bad', 'wall'];

const cell = (look: string, text: string, letter?: string): LegendEntry => ({
  mark: { kind: 'cell', look, letter },
  text,
});
const node = (look: string, text: string): LegendEntry => ({ mark: { kind: 'node', look }, text });

export const searchLegend = ({ sample, meanings }: SearchOutline): LegendEntry[] =>
  sample ? legendOf(sample, meanings) : [];

function legendOf(scene: Scene, own?: Meanings): LegendEntry[] {
  const meanings = { ...USUAL, ...own };
  switch (scene.kind) {
    case 'wheels':
      return [node('marked', 'matches the target')];
    case 'tiles':
      return [node('marked', 'in its place')];
    case 'grid': {
      const tones = TONES.flatMap((tone) => {
        const first = scene.cells.find((other) => other.tone === tone);
        const letter = tone === 'wall' ? undefined : first?.text?.match(/^\D(?= |$)/)?.[0];
        return first || own?.[tone] ? [cell(`cells ${tone}`, meanings[tone]!, letter)] : [];
      });
      if (!scene.wave) return tones;
      const queued = layOutGrid(scene).readable ? 'waiting' : 'crowd';
      return [
        cell('here', 'current'),
        cell(queued, 'in the queue'),
        cell('wave sample', 'reached'),
        ...tones,
      ];
    }
    case 'graph': {
      const entries = [node('current', 'current')];
      if (scene.wave)
        entries.push(node('marked queued', 'in the queue'), node('marked', 'reached'));
      else if (scene.marked) entries.push(node('marked', 'visited on this way'));
      entries.push({ mark: { kind: 'move' }, text: 'move being tried' });
      if (scene.ringed?.length) entries.push({ mark: { kind: 'ringed' }, text: meanings.ringed! });
      return entries;
    }
    default:
      return [];
  }
}
