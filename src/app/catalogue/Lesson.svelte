<script lang="ts">
  import { type Track, TRACKS } from '../../../judge/problem/listing.ts';
  import { loadLesson } from '../../../problems/index.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';

  let { track, onclose }: { track: Track; onclose(): void } = $props();
</script>

<Dialog title={TRACKS[track]} {onclose}>
  <Lazy load={Promise.all([import('../ui/Markdown.svelte'), loadLesson(track)])}>
    {#snippet children([{ default: Markdown }, text])}<Markdown {text} />{/snippet}
  </Lazy>
</Dialog>
