<script lang="ts">
  import type { PlaneScene } from '../../judge/problem/scene.ts';
  import { FRAME, layOutPlane } from './plane-layout.ts';

  let { scene }: { scene: PlaneScene } = $props();

  const { spots, labels, labelSide, arrow, columns, rows, left } = $derived(layOutPlane(scene));
  const marked = $derived(new Set(scene.marked));
  const corners = $derived(scene.polygon?.map((at) => `${spots[at].x},${spots[at].y}`).join(' '));
</script>

<g transform="translate({left} 5)">
  <rect class="rule" {...FRAME} />
  {#each columns as { value, x, isNamed } (value)}
    <path class="rule" d="M{x} 0v{FRAME.height}" />
    {#if isNamed}<text class="faint" {x} y={FRAME.height + 10} font-size="9">{value}</text>{/if}
  {/each}
  {#each rows as { value, y } (value)}
    <path class="rule" d="M0 {y}h{FRAME.width}" />
    <text class="faint before" x="-5" {y} font-size="9">{value}</text>
  {/each}
  {#if corners}<polygon class="region" points={corners} />{/if}
  {#if arrow}
    <!-- It cuts the line off at the frame. -->
    <svg {...FRAME}>
      <g class="taken" transform="translate({arrow.x} {arrow.y}) rotate({arrow.degrees})">
        <path class="trail" stroke-width="1.5" d="M-300 0H300" />
        <path class="arrow" d="M-4 0l-10 -5v10z" />
      </g>
    </svg>
  {/if}
  {#each spots as { x, y }, at (at)}
    <circle class={['point', { marked: marked.has(at) }]} cx={x} cy={y} r="3.5" />
  {/each}
  {#each labels as { x, y, text }, at (at)}
    <text
      class={['weight', labelSide < 0 ? 'before' : 'after']}
      x={x + 6 * labelSide}
      y={y - 10}
      font-size="11"
    >
      {text}
    </text>
  {/each}
</g>
