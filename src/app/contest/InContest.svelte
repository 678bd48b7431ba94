<!-- In place of a problem's own page, which would give away what its contest holds back. -->
<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import { contestHref } from '../state/route.svelte.ts';
  import Empty from '../ui/Empty.svelte';
</script>

<h1 class="unseen">Contest</h1>
<Empty
  icon={Timer}
  title="This problem is in your running contest"
  text="Its hints, editorial and earlier submissions come back when that ends."
>
  <a class="button primary" href={contestHref()}>Go back to the contest</a>
</Empty>
