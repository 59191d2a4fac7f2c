export { rustEngine, rustSource } from './engines/rust-engine.js';
export { lineMatcher } from './line-matcher.js';
export { type Prefilter, prefilterOf, rarity } from './prefilter/prefilter.js';
export { printTree } from './prefilter/print-tree.js';
export { type LineQuery, Scanner, type Wanted } from './scanner.js';
export { FOLDS_TO_ASCII, holdsChar, matchesEmpty, type Node, sizeOf, someNode } from './syntax/node.js';
export { type PatternOptions, type PreparedPattern, preparePattern } from './syntax/prepare.js';
export { namesNonAscii } from './syntax/tokens.js';
export { treeOf } from './syntax/tree.js';
