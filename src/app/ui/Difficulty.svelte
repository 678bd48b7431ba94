<script lang="ts">
  import type { Difficulty } from '../../../judge/problem/listing.ts';

  let { level }: { level: Difficulty } = $props();

  const TONES = { easy: 'good', medium: 'warn', hard: 'bad' };
</script>

<span class={TONES[level]}>{level}</span>

<style>
  span {
    font-size: 12.5px;
    font-weight: 550;
    text-transform: capitalize;
  }
</style>
