// Says in flags and arguments what hints, footers and remedies say in request fields.
import { type Action, FIELDS, type Hint, specOf } from '@grepkit/core';
import { kebabCase } from '../arguments/flag.js';

type Fields = Record<string, unknown>;

/** The fields that a command takes as its first argument. */
const OPERANDS = ['pattern', 'query'];
/** How a page's last line gives the next call: `go on with {"offset":10}`, or `as with {"path":"src"}`. */
const NEXT_PAGE = /(?<= with )\{"(?:offset|path)":(?:[1-9]\d*|"(?:[^"\\\p{Cc}]|\\["\\bfnrt]|\\u[\da-f]{4})*")\}/gu;
/** How a remedy gives an example: `Try at: "src/cart.ts"`. */
const EXAMPLE = /(?<=\b(?:Try|or|as|give) )([a-z_]+): "([^"\\]*)"/g;

/** A value as one word for a shell. */
function word(value: unknown): string {
  const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

function flagsFor(name: string, value: unknown): string {
  const flag = kebabCase(name);
  if (typeof value === 'boolean') return `--${value ? '' : 'no-'}${flag}`;
  return [value]
    .flat()
    .map((item) => `--${flag}${String(item).startsWith('-') ? '=' : ' '}${word(item)}`)
    .join(' ');
}

function spelled(name: string, value: unknown): string {
  if (OPERANDS.includes(name)) return `the ${name} ${JSON.stringify(value)}`;
  return name === 'path' ? `the path ${[value].flat().map(word).join(' ')}` : flagsFor(name, value);
}

/** One field of a `retry`, as the flag to add or drop. */
function change([name, value]: [string, unknown]): string {
  if (value === null) return name === 'path' ? 'without the path' : `without --${kebabCase(name)}`;
  return value === false && name === 'literal' ? 'without -F' : `with ${spelled(name, value)}`;
}

function commandLine(action: Action, fields: Fields): string {
  const { operand, argumentsFill = 'path' } = specOf(action);
  const positional: string[] = [...(operand ? [operand] : []), argumentsFill];
  const args = positional.flatMap((name) => fields[name] ?? []).map(String);
  const flags = Object.entries(fields).flatMap(([name, value]) =>
    value === null || positional.includes(name) ? [] : flagsFor(name, value),
  );
  const end = args.some((arg) => arg.startsWith('-')) ? ['--'] : [];
  return ['grepkit', action, ...flags, ...end, ...args.map(word)].join(' ');
}

/** A sentence of ours, with each request field in it as it would be typed. */
export function inFlags(sentence: string): string {
  return sentence
    .replace(NEXT_PAGE, (json) =>
      Object.entries(JSON.parse(json))
        .map(([name, value]) => spelled(name, value))
        .join(' '),
    )
    .replace(EXAMPLE, (whole, name: string, value: string) => {
      if (!Object.hasOwn(FIELDS, name)) return whole;
      return OPERANDS.includes(name) ? `the ${name} ${word(value)}` : flagsFor(name, value);
    });
}

/** The same for each note of a concise text. No line or path from a file starts with a bracket there. */
export function notesInFlags(text: string): string {
  return text.replace(/^\[.*/gm, inFlags);
}

/** A hint's message and then its retry. No full stop follows a command, as it would be copied with it. */
export function hintInFlags({ message, retry, preview }: Omit<Hint, 'code'>): string {
  if (!retry) return inFlags(message);
  const { action, ...fields } = retry;
  if (action !== undefined) return `${inFlags(message)} Run: ${commandLine(action as Action, fields)}`;
  return `${inFlags(message)} Retry ${Object.entries(fields).map(change).join(', ')}${preview?.length ? '' : '.'}`;
}
