// Tells a query's word as it was written from the other words with its stem, as "times" from "timing".
import type { Topic, WordSet } from './topic.js';

/** Those of `words` that `text` holds as the query spells them, in any case, and as a singular or a plural. */
export function asWrittenIn(text: string, words: WordSet, topic: Topic): WordSet {
  if (words === 0) return 0;
  const lower = text.toLowerCase();
  return topic.spellings.reduce(
    (set, spelling, i) => (words & (1 << i) && lower.includes(spelling) ? set | (1 << i) : set),
    0,
  );
}
