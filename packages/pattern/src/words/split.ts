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

/** Steps through the words of a text. It makes no strings, as it has to cross a gigabyte in seconds. */
export class WordCursor {
  /** Where the current word is. */
  start = 0;
  end = 0;
  private at = 0;

  constructor(private readonly text: string) {}

  /** Moves to the next word, and says whether there is one. */
  next(): boolean {
    const { text } = this;
    const to = text.length;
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
    return at < this.text.length ? classOf(this.text.charCodeAt(at)) : OTHER;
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
