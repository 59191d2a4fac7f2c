// A definition's head, on one line.

/** Only generated code has a longer head. */
const MAX_SIGNATURE = 2000;

const STRING = String.raw`("(?:[^"\\\n]|\\.)*"|(?<![&<\w])'(?:[^'\\\n]|\\.)*')`;
const SLASH_COMMENTS = new RegExp(String.raw`${STRING}|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)`, 'g');
const HASH_COMMENTS = new RegExp(`${STRING}|#.*`, 'g');

export function oneLine(text: string): string {
  if (!/[\n\t]| {2}/.test(text)) return text.trim();
  return text
    .replace(/(?:\\\n|\s)+/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .replace(/(?<=[([<])\n|,?\n(?=[)\]>])/g, '')
    .replaceAll('\n', ' ')
    .trim();
}

export function signatureOf(head: string, hashComments = false): string {
  const cut = head.length > MAX_SIGNATURE * 10 ? head.slice(0, MAX_SIGNATURE * 10) : head;
  const code = cut.includes(hashComments ? '#' : '/')
    ? cut.replace(hashComments ? HASH_COMMENTS : SLASH_COMMENTS, '$1')
    : cut;
  // What leads on to the body or the value is no part of the head.
  const signature = oneLine(code).replace(/ ?(?:=>|[=:;,{\\])$/, '');
  return signature.length > MAX_SIGNATURE ? `${signature.slice(0, MAX_SIGNATURE).toWellFormed()}…` : signature;
}
