// The syntax of git's config. The packages on npm read it as INI, which loses its quoting, its continued lines and the
// order of its includes.

export interface Setting {
  /** As `git config --list` prints it: the section and the name are in lower case, and a subsection is as written. */
  key: string;
  /** Nothing for a key that stands alone, which means true. */
  value: string | undefined;
}

/** Blank space, a comment, a section's header, or a key up to its value. */
const STATEMENT =
  /[ \t\r\n]+|#[^\n]*|;[^\n]*|\[([a-z\d.-]+)(?:[ \t]+"((?:[^"\\\n]|\\[^\n]){0,9999})")?\]|([a-z][a-z\d-]*)[ \t]*(?:(=)|\n)/iy;
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', b: '\b', '\\': '\\', '"': '"', '\n': '' };

/** The value that starts at `start`, and where its last line ends. Nothing if git would reject it. */
function valueAt(text: string, start: number): { value: string; end: number } | undefined {
  let value = '';
  // Blank space outside quotes counts only between other parts.
  let blank = '';
  let isQuoted = false;
  let at = start;
  for (; at < text.length && text[at] !== '\n'; at++) {
    const char = text[at] as string;
    if (!isQuoted && '#;'.includes(char)) return { value, end: text.indexOf('\n', at) };
    if (!isQuoted && ' \t\r'.includes(char)) {
      if (value !== '') blank += char;
      continue;
    }
    const meant = char === '\\' ? ESCAPES[text[++at] as string] : char === '"' ? '' : char;
    if (meant === undefined) return undefined;
    if (char === '"') isQuoted = !isQuoted;
    value += blank + meant;
    blank = '';
  }
  return isQuoted ? undefined : { value, end: at };
}

/** The settings of one file, in order. git refuses to work with a broken file; we keep what comes before the fault. */
export function parseGitConfig(written: string): Setting[] {
  const text = `${written.replaceAll('\r\n', '\n')}\n`;
  const settings: Setting[] = [];
  let section = '';
  STATEMENT.lastIndex = 0;
  for (let match = STATEMENT.exec(text); match; match = STATEMENT.exec(text)) {
    const [, header, subsection, name, equals] = match;
    if (header) section = `${header.toLowerCase()}.${subsection?.replace(/\\(.)/gs, '$1').concat('.') ?? ''}`;
    if (!name) continue;
    const found = equals ? valueAt(text, STATEMENT.lastIndex) : { value: undefined, end: STATEMENT.lastIndex };
    if (!found) break;
    settings.push({ key: section + name.toLowerCase(), value: found.value });
    STATEMENT.lastIndex = found.end;
  }
  return settings;
}

/** The settings in `GIT_CONFIG_COUNT`, and then those that `git -c` hands to its hooks and aliases, quoted as for a shell. */
export function environmentSettings(env: NodeJS.ProcessEnv): Setting[] {
  const settings: Setting[] = [];
  const add = (key: string, value: string | undefined): void => {
    settings.push({ key: key.replace(/^[^.]*|\.[^.]*$/g, (part) => part.toLowerCase()), value });
  };
  for (let i = 0; i < Number(env.GIT_CONFIG_COUNT) && env[`GIT_CONFIG_KEY_${i}`]; i++) {
    add(env[`GIT_CONFIG_KEY_${i}`] as string, env[`GIT_CONFIG_VALUE_${i}`]);
  }
  const unquote = (word: string): string => word.replace(/'([^']*)'|\\(.)/g, '$1$2');
  const pairs = env.GIT_CONFIG_PARAMETERS?.matchAll(/((?:'[^']*'|\\.)+)(?:=((?:'[^']*'|\\.)+))?/g) ?? [];
  for (const [, first = '', second] of pairs) {
    const [key = '', value] = second ? [unquote(first), unquote(second)] : unquote(first).split(/=(.*)/s);
    add(key, value);
  }
  return settings;
}

/** Whether git reads a value as true. */
export function isGitTrue(value: string | undefined): boolean {
  return value === undefined || !/^(?:false|no|off|0*)$/i.test(value);
}
