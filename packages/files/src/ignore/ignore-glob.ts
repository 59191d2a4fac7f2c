// One glob of an ignore file, as a regex. The dialect is ripgrep's, which no npm package has: git's, plus braces.

const TOKEN = /\\[\s\S]?|\[[!^]?\]?[^\]]*\]|\*\*\/|\/\*\*$|[\s\S]/g;

function literal(char: string): string {
  return /\w/.test(char) ? char : `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`;
}

function charClass(token: string): string | undefined {
  const negated = token[1] === '!' || token[1] === '^';
  const members = token.slice(negated ? 2 : 1, -1);
  if (members === '') return [...token].map(literal).join('');
  const ranges = [...members.matchAll(/([\s\S])(?:-([\s\S]))?/g)].map(
    ([, low = '', high = low]) => [low, high] as const,
  );
  if (ranges.some(([low, high]) => low > high)) return undefined;
  return `[${negated ? '^' : ''}${ranges.map(([low, high]) => `${literal(low)}-${literal(high)}`).join('')}]`;
}

/**
 * The regex, unanchored, in the syntax that JavaScript and Rust share; or nothing if ripgrep would reject the glob.
 * `glob` has one character a byte, as `?` and classes match bytes.
 */
export function ignoreGlobSource(glob: string): string | undefined {
  // The alternatives so far, at each open brace.
  const outer: string[][] = [];
  let branches: string[] = [];
  let source = '';
  for (const { 0: token, index } of glob.matchAll(TOKEN)) {
    const startsSegment = index === 0 || glob[index - 1] === '/' || (outer.length > 0 && source === '');
    if (token === '{') {
      outer.push([...branches, source]);
      branches = [];
      source = '';
    } else if (token === ',' && outer.length > 0) {
      branches.push(source);
      source = '';
    } else if (token === '}') {
      const before = outer.pop();
      if (!before) return undefined;
      source = `${before.pop()}(?:${[...branches, source].filter(Boolean).join('|')})`;
      branches = before;
    } else if (token === '**/') source += startsSegment ? '(?:[^/]*/)*' : '[^/]*/';
    else if (token === '/**') source += '/[\\s\\S]+';
    else if (token === '*') source += source.endsWith('[^/]*') ? '' : '[^/]*';
    else if (token === '?') source += '[^/]';
    else if (token === '\\') return undefined;
    else if (token.length > 1 && token[0] === '[') {
      const members = charClass(token);
      if (members === undefined) return undefined;
      source += members;
    } else source += literal(token.at(-1) as string);
  }
  return outer.length > 0 ? undefined : source;
}
