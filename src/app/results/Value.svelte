<script lang="ts">
  import { excerptOf, excerptOfEnds } from './excerpt.ts';
  import ExcerptView from './ExcerptView.svelte';

  /** With `keepEnd`, much more of both ends is shown, as a log needs. */
  let { label, text, keepEnd }: { label: string; text: string; keepEnd?: boolean } = $props();
</script>

<ExcerptView {label} excerpt={keepEnd ? excerptOfEnds(text) : excerptOf(text)} whole={() => text} />
