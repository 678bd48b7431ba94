<script lang="ts">
  import type { RowScene } from '../../judge/problem/scene.ts';
  import { BAR_HEIGHT, CELL_HEIGHT, GAP, layOutRow, LINE } from './row-layout.ts';

  let { scene }: { scene: RowScene } = $props();

  const { slots, texts, labels, hasEnd, cell, top, base, foot, middleOf } = $derived(
    layOutRow(scene),
  );
  const { look, marked = [], spans = [], loop = -1 } = $derived(scene);
  const middle = $derived(base + CELL_HEIGHT / 2);
  const xOf = (at: number): number => middleOf(slots.indexOf(at));

  const values = $derived(slots.map((at) => Number(scene.items[at] ?? 0)));
  const [low, high] = $derived([Math.min(0, ...values), Math.max(1, ...values)]);
  const yOf = (value: number): number =>
    base - 3 - ((BAR_HEIGHT - 6) * (value - low)) / (high - low);

  const isMarked = (at: number): boolean =>
    marked.includes(at) || spans.some(([first, last]) => first <= at && at <= last);
</script>

{#each slots as at, slot (slot)}
  {const x = $derived(middleOf(slot))}
  {#if at === GAP}
    <text class="faint" {x} y={middle} font-size="13">…</text>
  {:else}
    <g class={['piece', { marked: isMarked(at) }]}>
      {#if look === 'bars'}
        {const [from, to] = $derived([yOf(0), yOf(values[slot])])}
        <rect
          class="bar"
          x={x - 8}
          y={Math.min(from, to)}
          width="16"
          height={Math.max(1, Math.abs(to - from))}
          rx="2"
        />
      {/if}
      <rect
        x={x - cell / 2}
        y={base}
        width={cell}
        height={CELL_HEIGHT}
        rx={look === 'chain' ? 13 : 4}
      />
      <text {x} y={middle} font-size="12">{texts[at]}</text>
    </g>
    {#if look !== 'chain'}
      <text class="faint" {x} y={foot - 6} font-size="9">{at + (scene.first ?? 0)}</text>
    {:else if at < texts.length - 1 || loop < 0}
      <path class="edge" d="M{x + cell / 2} {middle}h10" />
      <path class="arrow" d="M{x + cell / 2 + 15} {middle}l-6 -3.5v7z" />
    {/if}
  {/if}
{/each}
{#if hasEnd}
  <text class="faint" x={middleOf(slots.length) + 4} y={middle} font-size="10">
    {look === 'chain' ? 'null' : slots.length === 0 ? 'empty' : 'end'}
  </text>
{/if}
{#if loop >= 0}
  <g class="taken">
    <path class="edge" d="M{xOf(texts.length - 1) + 5} {base}v-14H{xOf(loop) - 5}v8" />
    <path class="arrow" d="M{xOf(loop) - 5} {base}l-4 -7h8z" />
  </g>
{/if}
{#each spans.filter(([first, last]) => slots.includes(first) && slots.includes(last)) as [first, last, label], index (index)}
  {const [left, right] = $derived([xOf(first) - cell / 2 + 2, xOf(last) + cell / 2 - 2])}
  <path class="trail" stroke-width="1.5" d="M{left} {top - 3}v-5H{right}v5" />
  <text class="pointer" x={(left + right) / 2} y={top - 16} font-size="10">{label}</text>
{/each}
{#each labels as { name, slot, line } (name)}
  <path class="here" d="M{middleOf(slot)} {foot}l-4 6h8z" />
  <text class="pointer" x={middleOf(slot)} y={foot + 13 + LINE * line} font-size="10">{name}</text>
{/each}
