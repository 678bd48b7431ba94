<script lang="ts">
  import { counted, numeral } from '../../../judge/base/text.ts';
  import {
    drawVariables,
    placeInTrie,
    type Variables,
  } from '../../../judge/explain/replay/drawn.ts';
  import { type Exit, type Moment, RESULT, type Site } from '../../../judge/wasm/recording.ts';
  import Value from '../results/Value.svelte';
  import Variable from './Variable.svelte';

  interface Props {
    sites: Site[];
    moment: Moment;
    exit?: Exit;
    /** An earlier moment of the same call. What differs from it is marked. */
    earlier?: Moment;
    source: string;
    log: string;
    open: Record<string, number>;
  }

  let { sites, moment, exit, earlier, source, log, open = $bindable() }: Props = $props();

  const CALLS_SHOWN = 8;
  const RESULTS = {
    return: 'Return value',
    throw: 'Error thrown',
    yield: 'Value yielded',
    await: 'Value awaited',
  };

  const { names, locals, unlisted, within } = $derived(sites[moment.site]);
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
  const result = $derived(within === 'top level' ? undefined : moment.result);
  const context = $derived({
    variables: { ...variablesOf(moment), ...(result && { [RESULT]: result }) },
    source,
  });
  const scenes = $derived(
    drawVariables(context.variables, source, earlier && variablesOf(earlier)),
  );
  const pictureOf = (name: string) => ({
    scene: scenes[name],
    about: placeInTrie(name, context.variables, scenes),
  });
  const groups = $derived({
    Local: variables.filter(({ isLocal }) => isLocal),
    Enclosing: variables.filter(({ isLocal }) => !isLocal),
  });
  const calls = $derived(
    [moment.site, ...moment.callers].slice(0, CALLS_SHOWN).map((site) => sites[site]),
  );
</script>

{#if exit && result}
  <section aria-label={RESULTS[exit]}>
    <h3>{RESULTS[exit]}</h3>
    <Variable
      label={exit}
      path={RESULT}
      value={result}
      {...pictureOf(RESULT)}
      {context}
      bind:open
    />
  </section>
{/if}
{#each Object.entries(groups) as [title, group] (title)}
  {#if group.length > 0}
    <section aria-label="{title} variables">
      <h3>{title}</h3>
      {#each group as { name, value, before } (name)}
        <Variable
          label={name}
          path={name}
          {value}
          {before}
          {...pictureOf(name)}
          {context}
          bind:open
        />
      {/each}
    </section>
  {/if}
{/each}
{#if unlisted}<p class="caption">and {counted(unlisted, 'more variable')}, not shown</p>{/if}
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
