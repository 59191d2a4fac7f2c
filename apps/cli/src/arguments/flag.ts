// What a flag is: a row that says how it is spelled and what it does to a draft. Parsing, `--help` and the shells'
// completions are all made from such rows. Flags are applied in the order typed, so of two that clash, the last wins.
import { type FieldName, SearchError } from '@grepkit/core';
import type { UnixStyle } from '@grepkit/format';
import type { HostChoices, Invocation, Printing, ServeChoices } from './invocation.js';

/** What the flags have said so far. */
export interface Draft {
  fields: Partial<Record<FieldName, unknown>>;
  /** Values for the action's operand that came by its flag, and not as the first argument. */
  operands: string[];
  patternFiles: string[];
  host: HostChoices;
  serve: ServeChoices;
  printing: Printing;
  style: UnixStyle;
  /** `--files`: list what would be searched. */
  listsFiles?: boolean;
  timesUnrestricted: number;
  globsIgnoreCase?: boolean;
  /** `-h` was given, where it could mean either help or no file names. */
  mayWantHelp?: boolean;
  /** What to do in place of the command, such as printing its help. */
  instead?: (draft: Draft) => Invocation;
}

export interface Flag {
  /** Its names, and then a placeholder if it takes a value: `-g, --glob <text>`. */
  usage: string;
  /** A flag with none is left out of `--help`. */
  help?: string;
  /** The only values that it takes. */
  choices?: readonly string[];
  /** Values for a shell to offer, where `choices` would be too strict. */
  suggestions?: readonly string[];
  /** The value to assume where the next argument is none of `choices`. */
  implied?: string;
  /** It is known only so that it can be refused with a remedy. */
  isRefused?: true;
  /** `value` is empty for a flag that takes none. `name` is the flag as it was typed. */
  apply(draft: Draft, value: string, name: string): void;
}

export interface FlagGroup {
  title: string;
  flags: Flag[];
}

export const CONTEXT_FIELDS = ['context_lines', 'before_lines', 'after_lines'] as const;

export function newDraft(): Draft {
  return {
    fields: {},
    operands: [],
    patternFiles: [],
    host: {},
    serve: {},
    printing: {},
    style: {},
    timesUnrestricted: 0,
  };
}

export function namesOf({ usage }: Flag): string[] {
  return (usage.split(' <')[0] as string).split(', ');
}

/** What its value stands for, such as `dir`. Nothing if it takes none. */
export function placeholderOf({ usage }: Flag): string | undefined {
  return usage.endsWith('>') ? usage.slice(usage.indexOf('<') + 1, -1) : undefined;
}

/** A field's name as a flag, without the dashes in front. */
export function kebabCase(name: string): string {
  return name.replaceAll('_', '-');
}

export function usageError(message: string, remedy = 'Add --help for usage.'): SearchError {
  return new SearchError('INVALID_REQUEST', message, remedy);
}

/** Sets a field, and undoes the earlier flags that ripgrep would let this one override. */
export function setField(draft: Draft, name: FieldName, value: unknown): void {
  const { fields, printing } = draft;
  fields[name] = value;
  if (name === 'word_boundaries' && value) delete fields.line_regexp;
  if (name === 'line_regexp' && value) delete fields.word_boundaries;
  if (CONTEXT_FIELDS.some((one) => one === name)) delete printing.passthru;
  if (name !== 'output_mode') return;
  delete printing.count_matches;
  delete draft.listsFiles;
}

export function addToField({ fields }: Draft, name: FieldName, ...items: string[]): void {
  fields[name] = [...((fields[name] as string[] | undefined) ?? []), ...items];
}

export function presetFlag(usage: string, name: FieldName, value: unknown, help?: string): Flag {
  return { usage, help, apply: (draft) => setField(draft, name, value) };
}

/** A flag that stores its value, or else true, under `key` in one part of the draft. */
export function storing<Part extends 'host' | 'serve' | 'printing' | 'style'>(
  part: Part,
  key: keyof Draft[Part],
  usage: string,
  help?: string,
): Flag {
  const takesValue = usage.endsWith('>');
  return { usage, help, apply: (draft, value) => Object.assign(draft[part], { [key]: takesValue ? value : true }) };
}

/** A flag that turns `key` on, and its `--no-` form. */
export function switching<Part extends 'printing' | 'style'>(
  part: Part,
  key: keyof Draft[Part] & string,
  usage: string,
  help: string,
): Flag[] {
  const off: Flag = { usage: `--no-${kebabCase(key)}`, apply: (draft) => Object.assign(draft[part], { [key]: false }) };
  return [storing(part, key, usage, help), off];
}
