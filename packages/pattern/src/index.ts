// The package's public names.
export { rustEngine, rustSource } from './engines/rust-engine.js';
export { lineEnd, lineStart } from './line-edges.js';
export { ANY_BRANCH, lineMatcher } from './line-matcher.js';
export { type Prefilter, prefilterOf, rarity } from './prefilter/prefilter.js';
export { printTree } from './prefilter/print-tree.js';
export { type Replaced, replacementsIn } from './replacements.js';
export { type LineQuery, MAX_WHOLE_FILE_BYTES, Scanner, type Wanted } from './scanner.js';
export { type Branch, branchesOf } from './syntax/branches.js';
export { FOLDS_TO_ASCII, holdsChar, matchesEmpty, type Node, sizeOf, someNode } from './syntax/node.js';
export { type PatternOptions, type PreparedPattern, preparePattern } from './syntax/prepare.js';
export { namesNonAscii } from './syntax/tokens.js';
export { treeOf } from './syntax/tree.js';
