// Splits text into words, at anything but a letter or digit and inside names: `parseHTTPHeader2` is parse, HTTP, Header
// and 2. Scripts that are written with no spaces give each pair of neighbouring characters.

const OTHER = 1;
const LOWER = 2;
const UPPER = 3;
const DIGIT = 4;
const UNSPACED = 5;
const LETTER_S = 0x73;

const CLASS_TESTS: [number, RegExp][] = [
  [DIGIT, /\p{Nd}/u],
  [UPPER, /\p{Lu}/u],
  [UNSPACED, /(?=\p{L})[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}]|[\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}]/u],
  [LOWER, /[\p{L}\p{M}]/u],
];

/** The class of each UTF-16 unit, or 0 until that unit is first seen. */
const classes = new Uint8Array(0x10000);

function classify(unit: number): number {
  const char = String.fromCharCode(unit);
  classes[unit] = CLASS_TESTS.find(([, test]) => test.test(char))?.[0] ?? OTHER;
  return classes[unit] as number;
}

const classOf = (unit: number): number => classes[unit] || classify(unit);

/** Where the run of letters and digits that holds `at` starts. Words never reach past a run. */
export function runStart(text: string, at: number): number {
  let start = at;
  while (start > 0 && classOf(text.charCodeAt(start - 1)) !== OTHER) start--;
  return start;
}

/** Where that run ends. It is `at` if there is no letter or digit there. */
export function runEnd(text: string, at: number): number {
  let end = at;
  while (end < text.length && classOf(text.charCodeAt(end)) !== OTHER) end++;
  return end;
}

/** False if the character at `at`, which is not the last, surely goes on with the word before it. */
export function mayStartWord(text: string, at: number): boolean {
  if (at === 0) return true;
  const before = classOf(text.charCodeAt(at - 1));
  const own = classOf(text.charCodeAt(at));
  if (own === UPPER) return before !== UPPER || classOf(text.charCodeAt(at + 1)) === LOWER;
  return before !== own && !(own === LOWER && before === UPPER);
}

/** Steps through the words of a text. It makes no strings, as it has to cross a gigabyte in seconds. */
export class WordCursor {
  /** Where the current word is. */
  start = 0;
  end = 0;

  /** It covers `text` from `at` up to `to`. */
  constructor(
    private readonly text: string,
    private at = 0,
    private readonly to = text.length,
  ) {}

  /** Moves to the next word, and says whether there is one. */
  next(): boolean {
    const { text, to } = this;
    let at = this.at;
    let kind = OTHER;
    while (at < to && kind === OTHER) kind = classOf(text.charCodeAt(at++));
    if (kind === OTHER) return false;
    this.start = at - 1;
    if (kind === UNSPACED) return this.takePair(at);
    if (kind === UPPER && this.classAt(at) === LOWER) kind = LOWER;
    while (at < to && classOf(text.charCodeAt(at)) === kind) at++;
    if (kind === UPPER && this.classAt(at) === LOWER) {
      // The last capital starts the next word, unless this is a plural such as `URLs`.
      at += text.charCodeAt(at) === LETTER_S && this.classAt(at + 1) !== LOWER ? 1 : -1;
    }
    this.end = at;
    this.at = at;
    return true;
  }

  get word(): string {
    return this.text.slice(this.start, this.end);
  }

  private classAt(at: number): number {
    return at < this.to ? classOf(this.text.charCodeAt(at)) : OTHER;
  }

  private takePair(second: number): true {
    this.end = this.classAt(second) === UNSPACED ? second + 1 : second;
    this.at = this.end > second && this.classAt(this.end) === UNSPACED ? second : this.end;
    return true;
  }
}

export function wordsOf(text: string): string[] {
  const words: string[] = [];
  for (const cursor = new WordCursor(text); cursor.next(); ) words.push(cursor.word);
  return words;
}
