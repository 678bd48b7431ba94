import * as v from 'valibot';

export const jsonText = v.pipe(
  v.string(),
  v.check((text) => v.is(v.pipe(v.string(), v.parseJson()), text), 'Expected JSON text'),
);
