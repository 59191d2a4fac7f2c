// Untrusted JSON to settings. Lenient where a model's intent is plain, and never silent about what it changed.
import { SearchError } from '../errors.js';
import type { Hint } from '../result/hints.js';
import { ACTION_NAMES, type Action, DEFAULT_ACTION, fieldsOf, specOf } from './actions.js';
import { FIELDS, type Field, type FieldName, MAX_PATTERN_LENGTH } from './fields.js';
import type { CheckedFields, Limits, RequestFields, Settings } from './request.js';

export interface ParsedRequest {
  settings: Settings;
  /** What the caller or the host's defaults said, before the built-in defaults. */
  given: CheckedFields;
  /** The aliases that the caller used, by the field they stand for. */
  aliases: Partial<Record<FieldName, string[]>>;
  /** The fields for which the host has a default, whether or not the caller gave a value too. */
  hostDefaults: Set<FieldName>;
  hints: Hint[];
}

export interface HostRules {
  defaults?: RequestFields;
  limits?: Limits;
}

type Json = Record<string, unknown>;

/** Booleans from other tools' vocabularies, by the field that they stand for: its value, given theirs and its own. */
const SWITCHES: Partial<Record<FieldName, [alias: string, resolve: (on: boolean, own: unknown) => unknown]>> = {
  // Models fill in every boolean with false, and then mean neither.
  case_sensitive: ['ignore_case', (on, own) => (!on && own === false ? undefined : (own ?? !on))],
  output_mode: ['files_with_matches', (on, own) => own ?? (on ? 'files_with_matches' : undefined)],
};

const FIELDS_OF = new Map(ACTION_NAMES.map((action) => [action, fieldsOf(action)]));
const DEFAULTS = Object.fromEntries(
  Object.entries<Field>(FIELDS).flatMap(([name, field]) => ('default' in field ? [[name, field.default]] : [])),
);

export function parseRequest(
  input: unknown,
  { defaults = {}, limits = {} }: HostRules = {},
  isStream = false,
): ParsedRequest {
  if (!isObject(input)) {
    throw new SearchError('INVALID_REQUEST', 'A request must be a JSON object.', 'Send one like {"pattern": "TODO"}.');
  }
  const action = (isAbsent(input.action) ? DEFAULT_ACTION : readChoice('action', input.action, ACTION_NAMES)) as Action;
  const unused = new Set(Object.keys(input).filter((key) => key !== 'action' && !isAbsent(input[key])));
  const given: Json = {};
  const aliases: ParsedRequest['aliases'] = {};
  const hostDefaults = new Set<FieldName>();
  const hints: Hint[] = [];

  for (const [name, field] of FIELDS_OF.get(action) ?? []) {
    let value = unused.delete(name) ? readValue(name, input[name], field) : undefined;
    for (const alias of field.aliases ?? []) {
      if (!unused.delete(alias)) continue;
      aliases[name] = [...(aliases[name] ?? []), alias];
      value ??= readValue(alias, input[alias], field);
    }
    const [alias, resolve] = SWITCHES[name] ?? [];
    if (alias && unused.delete(alias)) {
      aliases[name] = [alias];
      value = resolve?.(readBoolean(alias, input[alias]), value);
    }
    if (!isAbsent(defaults[name])) {
      hostDefaults.add(name);
      value ??= readValue(name, defaults[name], field);
    }
    if (typeof value === 'number') {
      const max = (isStream && field.maxInStream) || field.max;
      value = clamp(name, value, { min: field.min, max }, max === Infinity ? {} : limits, hints);
    }
    if (value !== undefined) given[name] = value;
  }

  if (unused.size > 0) {
    const names = [...unused].slice(0, 20).map((name) => name.slice(0, 60));
    hints.push({ code: 'ignored_parameter', message: `${action} does not use: ${names.join(', ')}.` });
  }
  const settings = { ...DEFAULTS, ...given, action } as Settings;
  if (given.query !== undefined) settings.max_results = (given.max_results as number) ?? specOf(action).rankedResults;
  if (given.max_bytes === undefined) settings.max_bytes *= Math.max(1, settings.max_results / 100);
  for (const name of ['max_results', 'max_bytes', 'timeout_ms'] as const) {
    settings[name] = Math.round(Math.min(settings[name], limits[name] ?? Infinity));
  }
  if (!isAbsent(input.path)) takePathsAsPlaces(settings);
  checkWhatToFind(settings);
  return { settings, given, aliases, hostDefaults, hints };
}

/** Where an action's arguments are places, and the caller asked for nothing but paths, those are the places. */
function takePathsAsPlaces(settings: Settings): void {
  const { argumentsFill, needs } = specOf(settings.action);
  if (argumentsFill && needs?.fields.every((name) => settings[name] === undefined))
    Object.assign(settings, { [argumentsFill]: settings.path, path: undefined });
}

function checkWhatToFind(settings: Settings): void {
  const { action, pattern, match, query } = settings;
  const { needs } = specOf(action);
  if (needs?.fields.every((name) => settings[name] === undefined)) {
    const [first, ...others] = needs.fields;
    const message =
      others.length === 0 ? `${first} is missing or empty.` : `${action} needs one of ${needs.fields.join(', ')}.`;
    throw new SearchError('INVALID_REQUEST', message, needs.remedy);
  }
  for (const [name, text = ''] of Object.entries({ pattern, match, query })) {
    if (text.length <= MAX_PATTERN_LENGTH) continue;
    const message = `${name} has ${text.length} characters, and the limit is ${MAX_PATTERN_LENGTH}.`;
    throw new SearchError('INVALID_REQUEST', message, 'Search for a distinctive part of it.');
  }
}

function clamp(
  name: FieldName,
  value: number,
  field: Pick<Field, 'min' | 'max'>,
  limits: Limits,
  hints: Hint[],
): number {
  const ceiling = limits[(name.endsWith('_lines') ? 'context_lines' : name) as keyof Limits];
  const max = Math.min(field.max ?? Number.MAX_SAFE_INTEGER, ceiling ?? Infinity);
  const clamped = Math.max(field.min ?? 0, Math.min(value, max));
  if (clamped !== value) hints.push({ code: 'clamped', message: `${name} ${value} is out of range; used ${clamped}.` });
  return clamped;
}

function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isAbsent(value: unknown): boolean {
  return value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0);
}

function wrong(name: string, wanted: string, value: unknown): SearchError {
  const shown = typeof value === 'string' ? JSON.stringify(value.slice(0, 60)) : describe(value);
  return new SearchError(
    'INVALID_REQUEST',
    `${name} must be ${wanted}, not ${shown}.`,
    `Correct ${name} or leave it out.`,
  );
}

function tooLarge(name: string, size: string, limit?: number): SearchError {
  return new SearchError('INVALID_REQUEST', `${name} has ${size}, and the limit is ${limit}.`, `Shorten ${name}.`);
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  return isObject(value) ? 'an object' : String(value);
}

function readValue(name: string, value: unknown, field: Field): unknown {
  switch (field.kind) {
    case 'boolean':
      return readBoolean(name, value);
    case 'integer': {
      const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
      if (typeof number !== 'number' || Number.isNaN(number)) throw wrong(name, 'a number', value);
      return number === 0 && field.zeroIsAbsent ? undefined : Math.trunc(number);
    }
    case 'list': {
      const items = spelledList(value).filter((item) => !isAbsent(item));
      if (items.length > (field.maxItems ?? Infinity)) throw tooLarge(name, `${items.length} entries`, field.maxItems);
      return items.length === 0 ? undefined : items.map((item) => readText(name, item, field));
    }
    case 'rule':
      if (typeof value === 'string' || isObject(value)) return value;
      throw wrong(name, 'an object or YAML text', value);
    case 'string':
      return readText(name, value, field);
  }
}

function readBoolean(name: string, value: unknown): boolean {
  const spelled = typeof value === 'string' ? value.toLowerCase() : value;
  if (spelled === true || spelled === 'true') return true;
  if (spelled === false || spelled === 'false') return false;
  throw wrong(name, 'true or false', value);
}

function readText(name: string, value: unknown, field: Field): string {
  if (field.values) return readChoice(name, value, field.values);
  if (typeof value !== 'string')
    throw wrong(name, field.kind === 'list' ? 'a string or a list of strings' : 'a string', value);
  if (value.length > (field.maxLength ?? Infinity)) throw tooLarge(name, `${value.length} characters`, field.maxLength);
  return value.toWellFormed();
}

function readChoice(name: string, value: unknown, values: readonly string[]): string {
  if (typeof value === 'string' && values.includes(value)) return value;
  throw wrong(name, `one of ${values.join(', ')}`, value);
}

/** A string such as `["a"]` spells a list. One such as `[id]` or `[1]` is a name. */
function spelledList(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  if (typeof value !== 'string' || !/^\s*\[\s*["\]]/.test(value)) return [value];
  try {
    return JSON.parse(value);
  } catch {
    return [value];
  }
}
