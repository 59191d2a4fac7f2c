export { typeGlobs } from './file-types.js';
export { isGone, unreadable } from './fs-errors.js';
export { globalExcludesPath } from './git-layout.js';
export { compileGlob, escapeGlob, expandBraces, type Glob, splitGlobs } from './globs.js';
export { IGNORE_FILES, IgnoreRules, REPOSITORY_MARKS, readConfig } from './ignore-rules.js';
export { entryTarget, type FolderEntry, type Listing, listFolder } from './list-folder.js';
export { osPath, pathFromBytes } from './os-path.js';
export { isDue, rest } from './pace.js';
export {
  contentChunks,
  decodeContent,
  descriptorChunks,
  markedEncoding,
  openFile,
  readChunks,
  readText,
} from './read.js';
export { boundsOf, resolveTargets } from './roots.js';
export { pathBelow, type ScopeFilter, scopeFilter } from './scope-filter.js';
export { spread } from './spread.js';
export { type Bounds, isHomeOrAbove, locate, realPathOf, realRoot, rootOf } from './targets.js';
export { walk, walkFiles } from './walk.js';
export { serveTasks, type WorkerPool, workerPool } from './worker-pool.js';
