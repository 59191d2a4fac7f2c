// One ignore file, compiled. Most entries match no rule, so a few combined regexes rule that out first.
import { rustEngine } from '@grepkit/pattern';
import { pathToBytes } from '../disk/os-path.js';
import { ignoreGlobSource } from './ignore-glob.js';

/** True to ignore, false to re-include, nothing if no rule matches. `folder` is relative to the ignore file's own. */
export type IgnoreFile = (folder: string, name: string, isFolder: boolean) => boolean | undefined;

interface Tester {
  test(text: string): boolean;
}

interface Rule {
  /** The last rule that matches wins. */
  order: number;
  ignores: boolean;
  foldersOnly: boolean;
}

interface GlobRule extends Rule {
  source: string;
  regex?: Tester;
}

/** Rules that are ruled out together, by one regex. */
interface Group {
  anchor: string;
  rules: GlobRule[];
  /** Matches where any of the rules does. */
  any?: Tester;
}

const ANY_NAME = '[^/]*';
const RULES_PER_GROUP = 200;
/** Up to this line, one pass over all the rules is faster than looking up those that could match. */
const UNKEYED_RULES = 1000;
/** Backtracking over more loops than this can take minutes on one name. */
const MAX_BACKTRACKING_LOOPS = 4;

const asBytes = (text: string): string => (/[^\0-\x7f]/.test(text) ? pathToBytes(text).toString('latin1') : text);

function compile(sources: string[], anchor: string): Tester {
  const source = `${anchor}(?:${sources.join('|')})$`;
  if (sources.every((one) => one.split(/[*+|]/).length <= MAX_BACKTRACKING_LOOPS + 1)) return new RegExp(source);
  return rustEngine(source);
}

/** What any match of a glob starts or ends with: its plain folders, else its plain ending, else `''`. */
function keyOf(glob: string): string {
  return /^[^*?[{}\\]*\//.exec(glob)?.[0] ?? /\.\w+$/.exec(glob)?.[0] ?? '';
}

/** Every key that a glob which matches `text` can have. */
function keysOf(text: string): string[] {
  const folders = Array.from(text.matchAll(/\//g), ({ index }) => text.slice(0, index + 1));
  return ['', ...folders, ...(/\.\w+$/.exec(text) ?? [])];
}

/** Rules that are all tested against the same text: an entry's name, or its path. */
class RuleSet {
  isEmpty = true;
  private readonly plain = new Map<string, Rule[]>();
  /** The groups by their `keyOf`. Only a huge file has any key but `''`. */
  private readonly groups = new Map<string, Group[]>();

  add(glob: string, rule: Rule, isName: boolean): void {
    this.isEmpty = false;
    if (!/[*?[{}\\]/.test(glob)) {
      this.plain.set(glob, [
        rule,
        ...(this.plain.get(glob) ?? []).filter((old) => rule.foldersOnly && !old.foldersOnly),
      ]);
      return;
    }
    const source = ignoreGlobSource(glob);
    if (source === undefined) return;
    const isSuffix = isName && source.startsWith(ANY_NAME);
    const anchor = isSuffix ? '' : '^';
    const key = rule.order < UNKEYED_RULES ? '' : keyOf(glob);
    const groups = this.groups.get(key) ?? [];
    this.groups.set(key, groups);
    let group = groups.findLast((candidate) => candidate.anchor === anchor);
    if (!group || group.rules.length === RULES_PER_GROUP) {
      group = { anchor, rules: [] };
      groups.push(group);
    }
    group.rules.push({ ...rule, source: isSuffix ? source.slice(ANY_NAME.length) : source });
  }

  /** The later of `best` and the last rule here that matches. */
  lastMatch(text: string, isFolder: boolean, best?: Rule): Rule | undefined {
    const beats = (rule: Rule): boolean => (isFolder || !rule.foldersOnly) && rule.order > (best?.order ?? -1);
    best = this.plain.get(text)?.find(beats) ?? best;
    const unkeyed = this.groups.get('');
    const isKeyed = this.groups.size > (unkeyed ? 1 : 0);
    for (const group of isKeyed ? keysOf(text).flatMap((key) => this.groups.get(key) ?? []) : (unkeyed ?? [])) {
      group.any ??= compile(
        group.rules.map((rule) => rule.source),
        group.anchor,
      );
      if (!group.any.test(text)) continue;
      best =
        group.rules.findLast((rule) => {
          if (!beats(rule)) return false;
          rule.regex ??= compile([rule.source], group.anchor);
          return rule.regex.test(text);
        }) ?? best;
    }
    return best;
  }
}

export function parseIgnoreFile(text: string): IgnoreFile {
  const names = new RuleSet();
  const paths = new RuleSet();
  text.split(/\r?\n/).forEach((written, order) => {
    const line = written.endsWith('\\ ') ? written : written.trimEnd();
    if (line === '' || line.startsWith('#')) return;
    const [, negation, slash, body = '', trailing] = /^(!?)(\/?)([\s\S]*?)(\\?\/)?$/.exec(line) ?? [];
    const rule = { order, ignores: !negation, foldersOnly: trailing !== undefined };
    const isName = !slash && !body.includes('/');
    // A lone `!` is ripgrep's `**/`, which matches everything.
    if (body === '**' || (isName && body === '')) names.add('*', rule, true);
    else (isName ? names : paths).add(asBytes(body), rule, isName);
  });
  return (folder, name, isFolder) => {
    const byName = names.lastMatch(asBytes(name), isFolder);
    return (paths.isEmpty ? byName : paths.lastMatch(asBytes(folder + name), isFolder, byName))?.ignores;
  };
}
