<script lang="ts">
  import { loadLesson, tracks } from '../state/library.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';

  let { track, onclose }: { track: string; onclose(): void } = $props();
</script>

<Dialog title={tracks[track].title} {onclose}>
  <Lazy load={Promise.all([import('../ui/Markdown.svelte'), loadLesson(track)])}>
    {#snippet children([{ default: Markdown }, text])}<Markdown {text} />{/snippet}
  </Lazy>
</Dialog>
