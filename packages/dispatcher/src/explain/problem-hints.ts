// Tells the caller which files a search missed, and why.
import type { Hint, Problem } from '@grepkit/core';

const MAX_NAMED = 5;
const PROBLEM_TEXTS: Record<Problem['code'], [cause: string, remedy?: string]> = {
  unreadable: ['could not be read'],
  not_parsed: ['could not be parsed'],
  not_utf8: ['could not be read as UTF-8', ' Name their encoding, such as latin1 or shift_jis, in encoding.'],
};

/** The first few of a list, and how many more there are. */
export function someOf(items: string[], most = MAX_NAMED): string {
  const more = items.length > most ? `, and ${items.length - most} more` : '';
  return items.slice(0, most).join(', ') + more;
}

export function problemHints(problems: Problem[]): Hint[] {
  return [...new Set(problems.map(({ code }) => code))].map((code) => {
    const [cause, remedy = ''] = PROBLEM_TEXTS[code];
    const named = problems
      .filter((problem) => problem.code === code)
      .map(({ path, reason }) => `${JSON.stringify(path.toWellFormed())}${reason && ` (${reason})`}`);
    return { code, message: `${named.length} ${cause}, so results may be missing: ${someOf(named)}.${remedy}` };
  });
}
