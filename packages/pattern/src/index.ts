export { lineMatcher } from './line-matcher.js';
export { FOLDS_TO_ASCII, holdsChar, matchesEmpty, type Node, sizeOf, someNode } from './node.js';
export { type PatternOptions, type PreparedPattern, preparePattern } from './prepare.js';
export { printScreen } from './print-screen.js';
export { rustSource } from './rust-engine.js';
export { type LineQuery, Scanner, type Wanted } from './scanner.js';
export { rarity, type Screen, screenOf } from './screen.js';
export { treeOf } from './tree.js';
