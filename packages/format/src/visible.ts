// A file's name or text must not move a terminal's cursor, start a line of its own, or pass for our own words.

const CONTROLS = /[\0-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029]/g;
/** Our own lines start with a line number, `@`, `[` or a space. */
const MISLEADING_NAME = /^(?:\d+(?:[:-]| \w+:)|[[@\s":-])|\s$|[\0-\x1f\x7f-\x9f\u2028\u2029]/;

/** Text as it is, but with each control character other than a tab shown as a picture or an escape. */
export function visible(text: string): string {
  return text.replace(CONTROLS, (char) => {
    const code = char.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(0x2400 + code) : `\\u${code.toString(16).padStart(4, '0')}`;
  });
}

/** A path for a line of its own: quoted as JSON if it could be misread. */
export function visiblePath(path: string): string {
  return MISLEADING_NAME.test(path) ? visible(JSON.stringify(path)) : path;
}
