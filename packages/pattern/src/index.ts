export { rustSource } from './engines/rust-engine.js';
export { lineMatcher } from './line-matcher.js';
export { type LineQuery, Scanner, type Wanted } from './scanner.js';
export { printScreen } from './screen/print-screen.js';
export { rarity, type Screen, screenOf } from './screen/screen.js';
export { FOLDS_TO_ASCII, holdsChar, matchesEmpty, type Node, sizeOf, someNode } from './syntax/node.js';
export { type PatternOptions, type PreparedPattern, preparePattern } from './syntax/prepare.js';
export { namesNonAscii } from './syntax/tokens.js';
export { treeOf } from './syntax/tree.js';
