// Reads an ast-grep rule file. Each key that would change the answer is obeyed or refused.
import { messageOf, SearchError, type StructuralQuery } from '@grepkit/core';
import type { Fix, RuleConfig, Transform } from '../compiled-rule.js';
import { type PathTest, pathTest } from './rule-paths.js';

type Mapping = Record<string, unknown>;

export interface RuleDocument {
  config: Partial<RuleConfig>;
  language?: string;
  /** Absent if the rule is for every file. */
  covers?: PathTest;
}

const CORE_KEYS = ['id', 'rule', 'constraints', 'utils', 'transform', 'fix'];
/** Of these, `severity: off` alone changes what is found. */
const REPORT_KEYS = ['message', 'note', 'severity', 'labels', 'url', 'metadata'];
const FILE_KEYS = [...CORE_KEYS, 'language', 'rewriters', 'files', 'ignores', ...REPORT_KEYS];
const EXAMPLE =
  'Write a rule such as {"pattern": "f($A)", "not": {"inside": {"kind": "try_statement", "stopBy": "end"}}}.';

/** ast-grep refuses a rule that nests about this deep. */
const MAX_DEPTH = 128;

function refuse(cause: string, remedy = "See ast-grep's rule reference."): never {
  throw new SearchError('INVALID_PATTERN', cause, remedy);
}

function mapping(value: unknown, name: string, keys?: string[]): Mapping {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    refuse(`${name} must be a mapping of keys`, EXAMPLE);
  const unknown = keys && Object.keys(value).find((key) => !keys.includes(key));
  if (unknown) refuse(`${name} has the unknown key \`${unknown}\``, `Its keys are ${keys.join(', ')}.`);
  return value as Mapping;
}

/** Of several fixes, ast-grep applies the first unless a person chooses. */
export function readFix(given: unknown): Fix | undefined {
  const fix: unknown = Array.isArray(given) ? given[0] : given;
  if (fix === undefined || fix === null) return undefined;
  const long =
    typeof fix === 'string'
      ? { template: fix }
      : mapping(fix, 'fix', ['template', 'expandStart', 'expandEnd', 'title']);
  if (typeof long.template !== 'string') refuse('fix must be text, or have a `template`');
  return { ...long, template: long.template.replaceAll('\r\n', '\n') };
}

/** The short form, such as `replace($A, replace='a', by='b')`, as the long one. */
async function expandTransform(name: string, text: string): Promise<Mapping> {
  const [, operation, source, rest = ''] = /^\s*(\w+)\(\s*(\$+\w+)\s*(?:,(.*))?\)\s*$/s.exec(text) ?? [];
  if (!operation) refuse(`the transform ${name} is not of the form operation($SOURCE, key=value)`);
  const options: Mapping = { source };
  const option = /\s*(\w+)\s*=\s*('(?:[^']|'')*'|"(?:[^"\\]|\\.)*"|\[[^\]]*\]|[^,]*)\s*(?:,|$)/gy;
  if (rest.replace(option, '').trim() !== '') refuse(`the transform ${name} has an option that is not key=value`);
  for (const [, key = '', value = ''] of rest.matchAll(option)) {
    const [parsed] = await parseYaml(value);
    options[key] = /^(?:replace|by|joinBy)$/.test(key) && typeof parsed !== 'string' ? value.trim() : parsed;
  }
  return { [operation]: options };
}

async function readTransforms(given: unknown): Promise<Record<string, Transform> | undefined> {
  if (given === undefined) return undefined;
  const transforms: Record<string, Transform> = {};
  for (const [name, value] of Object.entries(mapping(given, 'transform'))) {
    const long = typeof value === 'string' ? await expandTransform(name, value) : value;
    const [first, second] = Object.entries(
      mapping(long, `the transform ${name}`, ['replace', 'substring', 'convert', 'rewrite']),
    );
    if (!first || second) refuse(`the transform ${name} must have one operation`);
    const { source, ...options } = mapping(first[1], `the transform ${name}`);
    if (typeof source !== 'string') refuse(`the transform ${name} needs a \`source\`, such as $A`);
    transforms[name] = { operation: first[0], source, options };
  }
  return transforms;
}

async function readCore({ rule, constraints, utils, transform, fix }: Mapping): Promise<RuleConfig> {
  mapping(constraints ?? {}, 'constraints');
  mapping(utils ?? {}, 'utils');
  return { rule, constraints, utils, transform: await readTransforms(transform), fix: readFix(fix) } as RuleConfig;
}

async function readRewriters(given: unknown = []): Promise<Record<string, RuleConfig>> {
  if (!Array.isArray(given)) refuse('rewriters must be a list');
  const rewriters: Record<string, RuleConfig> = {};
  for (const each of given) {
    const rewriter = mapping(each, 'a rewriter', CORE_KEYS);
    for (const key of ['id', 'rule', 'fix']) if (rewriter[key] === undefined) refuse(`a rewriter needs \`${key}\``);
    rewriters[String(rewriter.id)] = await readCore(rewriter);
  }
  return rewriters;
}

/** A YAML alias may stand inside its own anchor, which nests without end. */
function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth > MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

/** A document is a whole rule file, or a bare rule that may have a file's other keys beside its own. */
async function readDocument(given: unknown): Promise<RuleDocument[]> {
  if (isTooDeep(given))
    refuse(`rule holds itself, or nests over ${MAX_DEPTH} deep`, 'Name its parts in `utils`, and use `matches`.');
  const entries = Object.entries(mapping(given, 'rule')).filter(([, value]) => value !== null);
  const all = Object.fromEntries(entries);
  const bare = Object.fromEntries(entries.filter(([key]) => !FILE_KEYS.includes(key)));
  const file =
    'rule' in all
      ? mapping(all, 'the rule file', FILE_KEYS)
      : { ...all, rule: Object.keys(bare).length > 0 ? bare : undefined };
  const { language, severity, files, ignores, rewriters }: Mapping = file;
  if (severity === 'off') return [];
  if (language !== undefined && typeof language !== 'string') refuse('`language` must be the name of one language');
  const config = { ...(await readCore(file)), rewriters: await readRewriters(rewriters) };
  return [{ config, language, covers: pathTest(files, ignores) }];
}

async function parseYaml(text: string): Promise<unknown[]> {
  const { default: yaml } = await import('yaml');
  try {
    return yaml.parseAllDocuments(text.replaceAll('\r\n', '\n'), { logLevel: 'error', merge: true }).map((document) => {
      if (document.errors[0]) throw document.errors[0];
      return document.toJS();
    });
  } catch (error) {
    const cause = `rule is not valid YAML: ${messageOf(error).split('\n')[0]}`;
    return refuse(cause, 'Quote a pattern that holds ": " or starts with a symbol.');
  }
}

export async function readRuleFile(given: NonNullable<StructuralQuery['rule']>): Promise<RuleDocument[]> {
  const values = typeof given === 'string' ? (await parseYaml(given)).filter((value) => value !== null) : [given];
  if (values.length === 0) refuse('rule is empty', EXAMPLE);
  const documents = (await Promise.all(values.map(readDocument))).flat();
  if (documents.length === 0) refuse('Every rule has `severity: off`', 'Remove that line from the rule to run.');
  return documents;
}
