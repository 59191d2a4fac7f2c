// Rewrites a glob so that it matches in any letter case. It stays an ordinary glob, so backends need know nothing of it.

/** Both cases of a letter. Any other character, and a letter whose cases aren't one UTF-16 unit each, is given once. */
function casesOf(char: string): string {
  const cases = [char, char.toLowerCase(), char.toUpperCase()].filter((one) => one.length === 1);
  return cases.length > 1 ? [...new Set(cases)].join('') : char;
}

function widenClass(set: string): string {
  const [, opening = '', members = ''] = /^(\[[!^]?)(.*)\]$/s.exec(set) ?? [];
  const widened = members.replace(/\\.|[a-z]-[a-z]|[A-Z]-[A-Z]|.-.|./gs, (member) => {
    if (member.length === 1) return casesOf(member);
    return /^(?:[a-z]-[a-z]|[A-Z]-[A-Z])$/.test(member) ? member.toLowerCase() + member.toUpperCase() : member;
  });
  return `${opening}${widened}]`;
}

/** The globs that together mean `glob` in any case. */
export function inAnyCase(glob: string): string[] {
  const widened = glob.replace(/\\.|\[[^\]/]+\]|\p{L}/gsu, (token) => {
    if (token.startsWith('[')) return widenClass(token);
    const cases = token.startsWith('\\') ? token : casesOf(token);
    return cases === token ? token : `[${cases}]`;
  });
  // A plain name also selects what is in a folder of that name, which it would stop doing now that it has classes.
  return /^!|[*?[]|\/$/.test(glob) ? [widened] : [widened, `${widened}/`];
}
