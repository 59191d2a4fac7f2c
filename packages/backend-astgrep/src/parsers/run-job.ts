// Does one job, inside a parser process.
import { statSync } from 'node:fs';
import { messageOf } from '@grepkit/core';
import { osPath, readText } from '@grepkit/files';
import { looksLikeCpp } from '../languages.js';
import { labelSpots } from '../outline/label-spots.js';
import { outlineOf } from '../outline/outline-file.js';
import { findMatches } from '../structural/find-matches.js';
import { planFor } from '../structural/plan.js';
import type { Job, Libraries, Reply, Source } from './jobs.js';

/** TypeScript's checker, among the largest files written by hand, has 3 MB. */
const MAX_FILE_MB = 10;
const TOO_LARGE = `over the ${MAX_FILE_MB} MB limit for parsing`;

function textOf({ file, text }: Source): string | undefined {
  const size = text?.length ?? statSync(osPath(file), { throwIfNoEntry: false })?.size ?? 0;
  if (size > MAX_FILE_MB * 2 ** 20) throw new Error(TOO_LARGE);
  const source = (text ?? readText(file))?.replaceAll('\r\n', '\n');
  // A parser would misread these without a word: as one line, or with a string that never ends.
  if (source?.includes('\r') && !source.includes('\n')) throw new Error('its lines end in a lone CR');
  if (/\uFFFD\\["'\n]/.test(source ?? '')) throw new Error('it is in an encoding such as Shift-JIS, not UTF-8');
  return source;
}

function grammarFor({ lang, maybeCpp }: Source, text: string, libraries: Libraries): string {
  if (!maybeCpp || !looksLikeCpp(text)) return lang;
  if (libraries.cpp) return 'cpp';
  // A header for both languages keeps its C++ behind this macro.
  if (/^\s*#\s*if.*\b__cplusplus\)?$/m.test(text)) return lang;
  throw new Error('no cpp grammar (run: grepkit install cpp)');
}

function outputOf(job: Job, libraries: Libraries): unknown {
  if (job.name === 'plan') return job.input.langs.map((lang) => planFor(job.input.question, lang));
  const text = textOf(job.input);
  if (text === undefined) return undefined;
  const lang = grammarFor(job.input, text, libraries);
  if (job.name === 'outline')
    return { lang, items: outlineOf(lang, text, job.input.word && new RegExp(...job.input.word)) };
  if (job.name === 'label') return labelSpots(lang, text, job.input.spots);
  const plan = job.input.plans.find((each) => each.lang === lang);
  return plan ? findMatches(plan, text) : [];
}

export function runJob(job: Job, libraries: Libraries): Reply {
  try {
    return { output: outputOf(job, libraries) };
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall) return { failure: { code: 'unreadable', reason: code ?? syscall } };
    return { failure: { code: 'not_parsed', reason: messageOf(error) } };
  }
}
