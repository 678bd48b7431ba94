<script lang="ts">
  import { tracks } from '../state/library.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';

  let { track, onclose }: { track: string; onclose(): void } = $props();
</script>

<Dialog wide title={tracks[track].title} {onclose}>
  <Lazy load={import('./LessonText.svelte')}>
    {#snippet children({ default: LessonText })}<LessonText {track} />{/snippet}
  </Lazy>
</Dialog>
