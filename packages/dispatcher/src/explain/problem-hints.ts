// Tells the caller which files a search missed, and why.
import { type Hint, type Problem, someOf } from '@grepkit/core';

const PROBLEM_TEXTS: Record<Problem['code'], [cause: string, remedy?: string]> = {
  unreadable: ['could not be read'],
  not_parsed: ['could not be parsed'],
  not_utf8: ['could not be read as UTF-8', ' Name their encoding, such as latin1 or shift_jis, in encoding.'],
};

export function problemHints(problems: Problem[]): Hint[] {
  return [...new Set(problems.map(({ code }) => code))].map((code) => {
    const [cause, remedy = ''] = PROBLEM_TEXTS[code];
    const named = problems
      .filter((problem) => problem.code === code)
      .map(({ path, reason }) => `${JSON.stringify(path.toWellFormed())}${reason && ` (${reason})`}`);
    return { code, message: `${named.length} ${cause}, so results may be missing: ${someOf(named)}.${remedy}` };
  });
}
