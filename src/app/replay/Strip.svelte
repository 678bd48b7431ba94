<!-- A list or a queue in a row, a set as loose members, a map as keys over values, and a heap level by level. -->
<script lang="ts">
  import { numeral } from '../../../judge/base/text.ts';
  import type { Preview } from '../../../judge/wasm/recording.ts';

  type Strip = NonNullable<Preview['strip']>;

  let {
    label,
    strip,
    size,
    before,
  }: { label: string; strip: Strip; size: number; before?: Strip } = $props();

  const { form, cells, keys } = $derived(strip);

  function isChanged(at: number): boolean {
    if (!before) return false;
    if (keys) return before.cells[before.keys?.indexOf(keys[at]) ?? -1] !== cells[at];
    return form === 'heap' ? before.cells[at] !== cells[at] : !before.cells.includes(cells[at]);
  }

  /** A heap's item takes the columns of all the leaves below it. */
  const levelOf = (at: number): number => 31 - Math.clz32(at + 1);
  const depth = $derived(levelOf(cells.length - 1));
</script>

<div class="strip {form}" role="group" aria-label="{label}, a {form}" style:--leaves={2 ** depth}>
  {#if form === 'queue'}<span class="caption">front</span>{/if}
  {#each cells as cell, at (at)}
    <span class={['cell', { changed: isChanged(at) }]} style:--span={2 ** (depth - levelOf(at))}>
      {#if keys}<b>{keys[at]}</b>{/if}{cell}
    </span>
  {/each}
  {#if size > cells.length}<span class="caption more">
      +{numeral(size - cells.length)} more
    </span>{/if}
</div>

<style>
  .strip {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px;
    margin: 0 0 4px 20px;
  }
  .caption {
    padding: 0 3px;
  }
  .cell {
    min-width: 19px;
    padding: 0 4px;
    border-radius: 3px;
    background: var(--accent-soft);
    font: 11px/18px var(--mono);
    font-variant-ligatures: none;
    text-align: center;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .set .cell {
    padding: 0 6px;
    border-radius: 9px;
  }
  b {
    display: block;
    border-bottom: 1px solid var(--surface);
    color: var(--text-soft);
    font-weight: 400;
  }
  .heap {
    display: grid;
    grid-template-columns: repeat(var(--leaves), 1fr);
    width: fit-content;
    max-width: calc(100% - 20px);
    padding: 2px;
  }
  .heap .cell {
    grid-column: span var(--span);
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: pre;
  }
  .heap .more {
    grid-column: 1 / -1;
    text-align: center;
  }
  .cell.changed {
    outline: 1.5px solid var(--warn);
    background: var(--warn-soft);
  }
</style>
