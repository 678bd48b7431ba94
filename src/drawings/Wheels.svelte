<script lang="ts">
  import type { WheelsScene } from '../../judge/problem/scene.ts';

  let { scene }: { scene: WheelsScene } = $props();
</script>

<rect class="tray" width={4 + 28 * scene.digits.length} height="68" rx="8" />
{#each scene.digits as digit, wheel (wheel)}
  <g transform="translate({16 + 28 * wheel} 34)">
    <text class="faint" y="-23" font-size="10">{(+digit + 1) % 10}</text>
    <g class={['piece', { marked: digit === scene.target[wheel] }]}>
      <rect x="-12" y="-14" width="24" height="28" rx="5" />
      <text font-size="16">{digit}</text>
    </g>
    <text class="faint" y="24" font-size="10">{(+digit + 9) % 10}</text>
  </g>
{/each}
