// The `symbol` field: a definition's exact name, perhaps after the names of its containers.
import { escapeRegex, MAX_PATTERN_LENGTH, plainName, SearchError } from '@grepkit/core';
import { type NameFilter, withPlainReceiver } from '../outline/names.js';

/** As in `Cart.total`, `Vec::push`, `Cart#total` and `$cart->total`. A private name keeps its `#`, as in `Cart.#items`. */
const SEPARATOR = /\.|::|->|(?<=\w)#/;

/** The names of one request are searched for as one pattern, so their number is bounded, and so is the part of each. */
export const MAX_NAMES = 100;
const MAX_MENTION = 80;

export interface ExactName extends Pick<NameFilter, 'test' | 'mentions'> {
  /** The name without its containers. */
  own: string;
  containers: string[];
}

/** A regex for text that holds `name`. White space may differ in the file, where a name can span lines. */
function mentionOf(name: string): string {
  if (/^\w+$/.test(name) && name.length <= MAX_MENTION) return `\\b${name}\\b`;
  const words = name.match(/[\p{L}\p{N}_]+/gu) ?? [name];
  const longest = words.reduce((most, word) => (word.length > most.length ? word : most));
  return escapeRegex([...longest].slice(0, MAX_MENTION).join(''));
}

export function exactName(written: string, ignoresCase = false): ExactName {
  if (written.length > MAX_PATTERN_LENGTH || written.trim() === '') {
    const message = `symbol is blank, or has over ${MAX_PATTERN_LENGTH} characters.`;
    throw new SearchError('INVALID_REQUEST', message, 'Give a name such as Cart.total. A stack trace goes in at.');
  }
  const fold = (text: string): string => (ignoresCase ? text.toLowerCase() : text);
  const whole = fold(withPlainReceiver(written.trim()));
  const parts = whole
    .replace(/(?<=\w)(?<!operator)\(\)$/, '')
    .split(SEPARATOR)
    .map(plainName);
  const own = parts.pop() || whole;
  const container = parts.map((part) => `.${part}`).join('');
  const isOwn = (name: string): boolean => name === own || plainName(name).replace(/^[$#]/, '') === own;
  return {
    own,
    containers: parts,
    // A title or a key may have a dot of its own.
    test: (name, parent = '') =>
      fold(name) === whole || (isOwn(fold(name)) && fold(`.${parent.replaceAll('::', '.')}`).endsWith(container)),
    mentions: (ignoresCase ? '(?i)' : '') + mentionOf(own),
  };
}
