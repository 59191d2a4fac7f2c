// Values that ripgrep spells in its own way.
import { usageError } from './flag.js';

const UNITS: Record<string, number> = { '': 1, K: 2 ** 10, M: 2 ** 20, G: 2 ** 30 };
const ESCAPES: Record<string, string> = { '0': '\0', '\\': '\\', n: '\n', r: '\r', t: '\t' };

/** A size such as `4K`, in bytes. */
export function sizeFrom(value: string, flag: string): number {
  const [, digits, unit = ''] = /^(\d+)([KMG]?)$/i.exec(value) ?? [];
  if (digits === undefined)
    throw usageError(`${flag} can't be ${JSON.stringify(value)}.`, 'Give bytes, or a size such as 4K, 10M or 1G.');
  return Number(digits) * (UNITS[unit.toUpperCase()] as number);
}

export function countFrom(value: string, flag: string): number {
  if (/^\d+$/.test(value)) return Number(value);
  throw usageError(`${flag} can't be ${JSON.stringify(value)}.`, 'Give a whole number.');
}

/** A separator, in which `\t` and `\x7f` stand for their characters. */
export function unescaped(value: string): string {
  return value.replace(/\\(?:x([\da-fA-F]{2})|([0\\nrt]))/g, (_, code: string | undefined, letter: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[letter] as string),
  );
}
