import isEqual from 'lodash/isEqual';
import { format } from '../../console.ts';
import { inspect } from '../../inspect.ts';
import { Buffer } from './buffer.ts';

export class TextEncoder {
  encode = (text = ''): Uint8Array => new Uint8Array(Buffer.from(text));
}

export class TextDecoder {
  decode = (bytes: unknown = []): string => Buffer.from(bytes).toString();
}

export const util = {
  TextDecoder,
  TextEncoder,
  format: (...values: unknown[]) => format(values),
  inspect: Object.assign((value: unknown) => inspect(value), {
    custom: Symbol.for('nodejs.util.inspect.custom'),
    defaultOptions: {},
  }),
  isDeepStrictEqual: isEqual,
  inherits: (child: { prototype: object }, parent: { prototype: object }): void =>
    void Object.setPrototypeOf(child.prototype, parent.prototype),
  promisify: (task: (...values: unknown[]) => void) =>
    function (this: unknown, ...values: unknown[]) {
      return new Promise((resolve, reject) =>
        task.call(this, ...values, (error: unknown, value: unknown) =>
          error ? reject(error) : resolve(value),
        ),
      );
    },
};
