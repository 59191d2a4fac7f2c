// A pattern with its names in another style: `get_user` for `getUser`, and the other way round.

const NAME = /[A-Za-z][A-Za-z\d]*(?:[_-][A-Za-z\d]+)*/g;
/** A name, or else a piece of regex syntax whose letters are no name: an escape, a class, or the head of a group. */
const SYNTAX_OR_NAME = new RegExp(
  [/\\(?:[pPxuUb]\{[^}]*\}|[pP]\w|x\w\w|u\w{4}|.)/, /\[(?:\\.|[^\]\\])*\]/, /\(\?[^:)>]*/, NAME]
    .map(({ source }) => source)
    .join('|'),
  'g',
);
const JOINT = /[_-]|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/;
/** With fewer letters, the words run together would match by chance. */
const MIN_LETTERS = 5;
/** A longer pattern is a pasted text, and its names are as the code has them. */
const MAX_LENGTH = 300;

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const STYLES: Record<string, (words: string[]) => string> = {
  snake_case: (words) => words.join('_'),
  camelCase: ([first, ...others]) => first + others.map(capitalised).join(''),
  'kebab-case': (words) => words.join('-'),
};

/** Each is meant to be searched in any case, which covers `GET_USER` and `GetUser` too. */
export function otherSpellings(written: string, isLiteral: boolean): [style: string, pattern: string][] {
  if (written.length > MAX_LENGTH || !JOINT.test(written)) return [];
  // Only a name by itself can be a flag, a key or a CSS class. In a piece of code, a hyphen would be a minus.
  const styles = Object.entries(STYLES).filter(([style]) => style !== 'kebab-case' || /^[\w-]+$/.test(written));
  return styles.flatMap(([style, join]): [string, string][] => {
    const pattern = written.replace(isLiteral ? NAME : SYNTAX_OR_NAME, (piece) => {
      const words = /^[A-Za-z]/.test(piece) ? piece.split(JOINT) : [];
      return words.length > 1 && words.join('').length >= MIN_LETTERS
        ? join(words.map((word) => word.toLowerCase()))
        : piece;
    });
    return pattern.toLowerCase() === written.toLowerCase() ? [] : [[style, pattern]];
  });
}
