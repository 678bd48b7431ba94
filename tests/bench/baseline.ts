import { getQuickJS } from 'quickjs-emscripten';

/** Stock quickjs-emscripten: one thread, no metering, and a fresh context for each case. */
export async function judgeWithStock({ source, functionName, suite }) {
  const quickjs = await getQuickJS();
  for (const { args, expected } of suite) {
    const context = quickjs.newContext();
    const code = `${source}\nJSON.stringify(${functionName}(...${args}))`;
    const actual = context.unwrapResult(context.evalCode(code)).consume(context.getString);
    context.dispose();
    if (actual !== expected) throw new Error(`The baseline answered ${actual} for ${args}.`);
  }
}
