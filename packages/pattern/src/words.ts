// `@grepkit/pattern/words`: the words of source code, for ranking. It is an entry of its own, so that a grep never loads it.
export { definitionOn } from './words/definition.js';
export { eachRun, type Focus, type Starts, startsFor } from './words/focus.js';
export { wordsOf } from './words/split.js';
export { stemOf } from './words/stem.js';
export { addCounts, buffersOfTable, NOT_COUNTED, TableBuilder } from './words/table.js';
export { DEFINING_LENGTH, FUNCTION_RANK, plainText, Tally, TYPE_RANK } from './words/tally.js';
export { eachTerm, GENERATED, nameTerm, type Term, termOf, termsOf } from './words/terms.js';
