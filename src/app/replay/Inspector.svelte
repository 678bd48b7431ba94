<script lang="ts">
  import { numeral } from '../../../judge/base/text.ts';
  import { drawVariables, type Variables } from '../../../judge/explain/replay/drawn.ts';
  import type { Moment, Site } from '../../../judge/wasm/recording.ts';
  import Value from '../results/Value.svelte';
  import Variable from './Variable.svelte';

  interface Props {
    sites: Site[];
    moment: Moment;
    /** An earlier moment of the same call. What differs from it is marked. */
    earlier?: Moment;
    source: string;
    log: string;
    open: Record<string, number>;
  }

  let { sites, moment, earlier, source, log, open = $bindable() }: Props = $props();

  const CALLS_SHOWN = 8;

  const { names, locals } = $derived(sites[moment.site]);
  const variables = $derived(
    names.flatMap((name, index) => {
      const value = moment.values[index];
      const before = earlier && (earlier.values[sites[earlier.site].names.indexOf(name)] ?? null);
      return value ? [{ name, value, before, isLocal: index < locals || name === 'this' }] : [];
    }),
  );
  const variablesOf = ({ site, values }: Moment): Variables =>
    Object.fromEntries(
      sites[site].names.flatMap((name, at) => (values[at] ? [[name, values[at]]] : [])),
    );
  const scenes = $derived(
    drawVariables(variablesOf(moment), source, earlier && variablesOf(earlier)),
  );
  const groups = $derived({
    Local: variables.filter(({ isLocal }) => isLocal),
    Enclosing: variables.filter(({ isLocal }) => !isLocal),
  });
  const calls = $derived(
    [moment.site, ...moment.callers].slice(0, CALLS_SHOWN).map((site) => sites[site]),
  );
</script>

{#each Object.entries(groups) as [title, group] (title)}
  {#if group.length > 0}
    <section aria-label="{title} variables">
      <h3>{title}</h3>
      {#each group as { name, value, before } (name)}
        <Variable label={name} path={name} {value} {before} scene={scenes[name]} bind:open />
      {/each}
    </section>
  {/if}
{/each}
<section aria-label="Call stack">
  <h3>Call stack</h3>
  {#each calls as { within, line }, index (index)}
    <p><code>{within}</code> <span class="caption">line {line}</span></p>
  {/each}
  {#if moment.depth > calls.length}<p class="caption">
      and {numeral(moment.depth - calls.length)} more
    </p>{/if}
</section>
{#if log}<Value label="Console so far" text={log} keepEnd />{/if}

<style>
  h3 {
    margin-bottom: 4px;
  }
  p {
    padding-left: 20px;
  }
</style>
