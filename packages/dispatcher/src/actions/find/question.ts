// Reads a query: its words, the names and file names in it, and the kinds of file that it asks for.
import { type Focus, GENERATED, nameTerm, startsFor, type Term, termOf, wordsOf } from '@grepkit/pattern/words';
import { kindsAskedBy } from './file-kind.js';

export interface QueryWord {
  /** As first written. */
  text: string;
  term: Term;
  /** How often the query has it. */
  count: number;
  /** This word and a neighbour written as one: `pub sub` must find `pubsub`. */
  joined: { text: string; term: Term }[];
}

/** Something that is written as a name is, such as `parseHeader`, `Cart` or `total(`. */
export interface QueryName {
  text: string;
  term: Term;
  words: Term[];
}

export interface Question {
  /** In order of first appearance. */
  words: QueryWord[];
  names: QueryName[];
  /** The query is one name and nothing else, or `Owner.name`. */
  soleName: QueryName | undefined;
  /** Words that stand next to each other. */
  pairs: [Term, Term][];
  /** What looks like a file's base name, in lower case. */
  fileNames: Set<string>;
  /** The query has no space, so a file name in it is all that it asks for. */
  isTerse: boolean;
  /** The flags of the kinds of file that it asks for. */
  askedKinds: number;
}

/** Words that say nothing about where to look. As part of a name, each is kept. */
const FILLER = new Set(
  `a about across after against all also an and another any are as at be been before being between both but by can could did do does
  doing during each for from gets given had has have how i if implement implementation implemented implements in inside into is it its
  like logic me my no not of on onto or our over per please provide provides s several should so some such t than that the their them
  then there these they this those three through to two under up us use used uses using via was we were what when where whether which
  while who why will with within without works would you your`.split(/\s+/),
);
const TOKEN = /[\p{L}\p{M}\p{N}_$]+/gu;
const NAME = /^[\p{L}\p{M}\p{N}_$]+(?:(?:::|->|[.:#])[\p{L}\p{M}\p{N}_$]+)*(?:\(\))?$/u;
const FILE_NAME = /(?<![\w.-])[\w.-]+\.[a-z]\w*/g;

const isTerse = (text: string): boolean => !/\s/.test(text.trim());

function isWrittenAsName(text: string, { 0: token, index }: RegExpExecArray): boolean {
  return /^\p{Lu}\p{Ll}/u.test(token) || /[.:`]/.test(text[index - 1] ?? '') || text[index + token.length] === '(';
}

function read(text: string, filler: ReadonlySet<string>): Pick<Question, 'words' | 'names' | 'pairs' | 'soleName'> {
  const words = new Map<Term, QueryWord>();
  const names = new Map<string, QueryName>();
  const pairs = new Map<Term, [Term, Term]>();
  const isSole = isTerse(text);
  let previous: { word: QueryWord; text: string } | undefined;
  for (const match of text.matchAll(TOKEN)) {
    const [token] = match;
    const parts = wordsOf(token);
    if (parts.length === 0 || (!isSole && filler.has(token.toLowerCase()))) {
      previous = undefined;
      continue;
    }
    const terms = parts.map(termOf);
    if (isSole || parts.length > 1 || isWrittenAsName(text, match))
      names.set(token, { text: token, term: nameTerm(terms), words: terms });
    parts.forEach((part, i) => {
      const term = terms[i] as Term;
      const word = words.get(term) ?? { text: part, term, count: 0, joined: [] };
      words.set(term, word);
      word.count++;
      if (previous && previous.word !== word) {
        const joined = { text: previous.text + part, term: termOf(previous.text + part) };
        if (!pairs.has(joined.term)) for (const either of [previous.word, word]) either.joined.push(joined);
        pairs.set(joined.term, [previous.word.term, term]);
      }
      previous = { word, text: part };
    });
  }
  const soleName = NAME.test(text.trim()) ? [...names.values()].at(-1) : undefined;
  return { words: [...words.values()], names: [...names.values()], pairs: [...pairs.values()], soleName };
}

export function questionOf(query: string): Question {
  const { askedKinds, topic } = kindsAskedBy(query);
  let meant = read(topic, FILLER);
  if (meant.words.length === 0) meant = read(query, new Set());
  return { ...meant, askedKinds, isTerse: isTerse(query), fileNames: new Set(query.toLowerCase().match(FILE_NAME)) };
}

/** A word by itself, and with each of its neighbours. */
export const formsOf = (word: QueryWord): QueryWord['joined'] => [word, ...word.joined];

/** What to count in every file. */
export function focusOf({ words, names }: Pick<Question, 'words' | 'names'>): Focus {
  const forms = words.flatMap(formsOf);
  const nameLengths = new Map<Term, number>();
  for (const { words: parts } of names) {
    const last = parts.at(-1) as Term;
    nameLengths.set(last, Math.min(nameLengths.get(last) ?? Infinity, parts.length));
  }
  return {
    nameLengths,
    terms: new Set([GENERATED, ...[...forms, ...names].map(({ term }) => term)]),
    starts: startsFor(forms.map(({ text }) => text)),
  };
}
