export { lineMatcher } from './line-matcher.js';
export { type PatternOptions, type PreparedPattern, preparePattern } from './prepare.js';
export { rustSource } from './rust-engine.js';
export { type LineQuery, Scanner, type Wanted } from './scanner.js';
export { printScreen, rarity, type Screen, screenOf } from './screen.js';
export { FOLDS_TO_ASCII, holdsChar, matchesEmpty, type Node, sizeOf, someNode, treeOf } from './tree.js';
