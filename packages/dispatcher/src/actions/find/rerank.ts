// The second step of ranking: reads the best few files, and adds what only their text can tell.
import { definitionOn, type Term, termsOf, wordsOf } from '@grepkit/pattern/words';
import { byScore } from '../../page/best.js';
import { subjectOf } from './path-facts.js';
import { bestLineShare, commentStart, type Reader, type Reading, wordsBetween } from './reading.js';
import type { Candidate } from './shortlist.js';
import type { Topic, WordSet } from './topic.js';
import { SOLE_NAME_BONUS, TEXT_WEIGHTS } from './weights.js';

/** This many files are read, whatever the page, so that pages follow on from each other. */
export const READ_FILES = 16;

const OPENING_LINES = 30;
const LINES_BELOW_DEFINITION = 3;
/** The number of times at which a phrase is half as telling as it can be. */
const HALF_PHRASE = 2;
const NOT_AN_OPENING = /^\P{L}*$|^\s*(?:import|from|use|using|require|#\s*include|alias|package|namespace)\b/u;

function openingWords({ lines, words }: Reading): WordSet {
  let set = 0;
  for (let line = 0, seen = 0; line < lines.length && seen < OPENING_LINES; line++) {
    if (NOT_AN_OPENING.test(lines[line] as string)) continue;
    set |= words[line] as number;
    seen++;
  }
  return set;
}

function phrases({ lines, words }: Reading, topic: Topic): number {
  const pairs = topic.question.pairs
    .map(([first, second]) => ({ first, second, both: topic.setOf([first, second]), count: 0 }))
    .filter(({ first, second }) => topic.wordsByTerm.has(first) && topic.wordsByTerm.has(second));
  words.forEach((set, line) => {
    let terms: Term[] | undefined;
    for (const pair of set & (set - 1) ? pairs : []) {
      if ((set & pair.both) !== pair.both) continue;
      terms ??= termsOf(lines[line] as string);
      if (terms.some((term, i) => term === pair.first && terms?.[i + 1] === pair.second)) pair.count++;
    }
  });
  return pairs.reduce((sum, { both, count }) => sum + (topic.shareOf(both) * count) / (count + HALF_PHRASE), 0) / 2;
}

function nearName({ path, inName }: Candidate, topic: Topic): WordSet {
  const subject = subjectOf(path);
  const parts = wordsOf(subject).map((part) => part.toLowerCase());
  const isNear = (word: string, stem: string): boolean =>
    (word.length > 3 && subject.toLowerCase().includes(stem)) ||
    parts.some((part) => part.length > 2 && word.startsWith(part));
  return (
    topic.words.reduce((set, { text, stem }, i) => (isNear(text.toLowerCase(), stem) ? set | (1 << i) : set), 0) &
    ~inName
  );
}

/** The share of the query in the best definition, and the names that are defined with a word of the topic. */
function definitions(reading: Reading, topic: Topic): { best: number; names: Set<string> } {
  const names = new Set<string>();
  let best = 0;
  reading.words.forEach((set, line) => {
    const definition = set !== 0 && definitionOn(reading.lines[line] as string);
    if (!definition || topic.setOf(termsOf(definition.name)) === 0) return;
    const around = wordsBetween(reading, commentStart(reading.lines, line), line + 1 + LINES_BELOW_DEFINITION);
    best = Math.max(best, topic.shareOf(around));
    names.add(definition.name);
  });
  return { best, names };
}

/** The shortlist has favoured each file that defines some form of a sole name. Only the text shows which form. */
function soleNameCorrection({ maySolelyDefine }: Candidate, defined: Set<string>, { question }: Topic): number {
  if (!maySolelyDefine || !question.soleName) return 0;
  if (defined.has(question.soleName.text)) return SOLE_NAME_BONUS;
  // `get_user` is likely what was meant by `getUser`, but `tokenize` is not what was meant by `Tokenizer`.
  return question.soleName.words.length > 1 ? 0 : -SOLE_NAME_BONUS;
}

function textScore(file: Candidate, reading: Reading, topic: Topic): number {
  const { best, names } = definitions(reading, topic);
  const sum =
    TEXT_WEIGHTS.opening * topic.shareOf(openingWords(reading)) +
    TEXT_WEIGHTS.bestLine * bestLineShare(reading, topic) +
    TEXT_WEIGHTS.bestDefinition * (file.isProse ? 0 : best) +
    TEXT_WEIGHTS.phrases * phrases(reading, topic) +
    TEXT_WEIGHTS.nearName * topic.shareOf(nearName(file, topic));
  return sum * topic.verbosity + soleNameCorrection(file, names, topic);
}

/** `files` is best first, and so is the result. The files that were read stay ahead of the others. */
export async function rerank(files: Candidate[], reader: Reader): Promise<Candidate[]> {
  const scored: Candidate[] = [];
  for (const file of files.slice(0, READ_FILES)) {
    const reading = await reader.read(file);
    scored.push({ ...file, score: file.score + (reading ? textScore(file, reading, reader.topic) : 0) });
  }
  return [...scored.sort(byScore), ...files.slice(READ_FILES)];
}
