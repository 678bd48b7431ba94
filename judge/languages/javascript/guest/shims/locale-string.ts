/** QuickJS prints a number plainly. This is Node's form for English, whatever locale is asked for. */
import { replaceMethods } from './replace.ts';

interface Options {
  minimumIntegerDigits?: number;
  minimumFractionDigits?: number;
  maximumFractionDigits?: number;
  useGrouping?: boolean;
}

/** The digits of `text` times 10 to the `places`. Unlike `toFixed`, it rounds what is printed. */
function scaled(text: string, places: number): string {
  const [, whole, fraction, exponent] = /(\d+)\.?(\d*)e?(.*)/.exec(text)!;
  const shift = places + Number(exponent) - fraction.length;
  const [digits, unit] = [BigInt(whole + fraction), 10n ** BigInt(Math.abs(shift))];
  return `${shift >= 0 ? digits * unit : (digits + unit / 2n) / unit}`;
}

function toLocaleString(this: number | bigint, _locale?: unknown, options: Options = {}): string {
  const value = this.valueOf();
  const sign = value < 0 || Object.is(value, -0) ? '-' : '';
  if (value !== value) return 'NaN';
  if (value === Infinity || value === -Infinity) return `${sign}∞`;

  const { minimumIntegerDigits = 1, minimumFractionDigits: fewest = 0, useGrouping } = options;
  const { maximumFractionDigits: most = Math.max(3, fewest) } = options;
  const digits = scaled(`${value}`, most).padStart(most + minimumIntegerDigits, '0');
  const whole = digits.slice(0, digits.length - most);
  const fraction = digits.slice(whole.length).replace(/0+$/, '').padEnd(fewest, '0');
  const grouped = useGrouping === false ? whole : whole.replace(/\B(?=(\d{3})+$)/g, ',');
  return sign + grouped + (fraction && `.${fraction}`);
}

export default replaceMethods(
  [Number.prototype, { toLocaleString }],
  [BigInt.prototype, { toLocaleString }],
);
