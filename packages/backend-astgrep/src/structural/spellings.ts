// A metavariable can stand where a grammar allows no name: for a class's members, a statement or a module's path.
// So a pattern is tried in a few spellings. None moves an offset, and so each tree can be read against the pattern itself.
import type { Language } from '../rules/language.js';
import { blank } from '../tree/code-text.js';
import { METAVARIABLE, withSigils } from './pattern-tree.js';

/** The text for one metavariable, given what is on each side, or nothing to leave it a name. */
type Respelling = (variable: string, before: string, after: string) => string | undefined;

const isList = (variable: string): boolean => variable.startsWith('$$$');

const withoutStatements: Respelling = (variable, before, after) =>
  isList(variable) && /[{};\n]\s*$/.test(before) && !/^\s*,/.test(after) ? blank(variable) : undefined;

const asStatement: Respelling = (variable, before, after) =>
  /(?:[{};)]|\belse)\s*$/.test(before) && /^(?:\s*(?:\}|$|else\b)|[ \t]*\n)/.test(after)
    ? `${'w'.repeat(variable.length - 1)};`
    : undefined;

const asModuleName: Respelling = (variable, before) =>
  /\b(?:from|import|include|require)\s+$/.test(before) ? `"${'w'.repeat(variable.length - 2)}"` : undefined;

const asLoopHead: Respelling = (variable, before, after) =>
  isList(variable) && /\bfor\s*\(\s*$/.test(before) && /^\s*\)/.test(after) ? ';;'.padEnd(variable.length) : undefined;

const withoutLists: Respelling = (variable) => (isList(variable) ? blank(variable) : undefined);

function spell(language: Language, pattern: string, respell?: Respelling): string {
  return pattern.replace(METAVARIABLE, (variable, at: number) => {
    const [before, after] = [pattern.slice(0, at), pattern.slice(at + variable.length)];
    const sigil = language.fragments.sigilAt?.(before, after);
    const name = sigil ? sigil + variable.slice(1).replaceAll('$', '_') : withSigils(language, variable);
    return respell?.(variable, before, after) ?? name;
  });
}

/** The different texts to parse for a pattern. ast-grep's own comes first. */
export function spellingsOf(language: Language, pattern: string): string[] {
  const withoutCommas = pattern.replace(/,(?=\s*\$\$\$)|(?<=\$\$\$\w*\s*),/g, ' ');
  return [
    ...new Set([
      withSigils(language, pattern),
      ...[undefined, withoutStatements, asStatement, asModuleName].map((respell) => spell(language, pattern, respell)),
      spell(language, withoutCommas, withoutLists),
      spell(language, pattern, (...place) => asLoopHead(...place) ?? withoutStatements(...place)),
    ]),
  ];
}
