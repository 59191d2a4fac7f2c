export { isGone, unreadable } from './disk/fs-errors.js';
export { osPath, pathFromBytes } from './disk/os-path.js';
export { findProgram } from './disk/programs.js';
export {
  contentChunks,
  decodeContent,
  descriptorChunks,
  markedEncoding,
  openFile,
  readChunks,
  readText,
} from './disk/read.js';
export { homeFolder, isHomeOrAbove, realPath } from './disk/real-path.js';
export { gitEnvironment } from './ignore/git-environment.js';
export { globalExcludesPath } from './ignore/git-layout.js';
export { IGNORE_FILES, IgnoreRules, REPOSITORY_MARKS, readConfig } from './ignore/ignore-rules.js';
export { typeGlobs } from './scope/file-types.js';
export { compileGlob, escapeGlob, expandBraces, type Glob, splitGlobs } from './scope/globs.js';
export { boundsOf, resolveTargets } from './scope/roots.js';
export { pathBelow, type ScopeFilter, scopeFilter } from './scope/scope-filter.js';
export { type Bounds, locate, realPathOf, realRoot, rootOf } from './scope/targets.js';
export { isDue, rest } from './threads/pace.js';
export { spread } from './threads/spread.js';
export { serveTasks, type WorkerPool, workerPool } from './threads/worker-pool.js';
export { entryTarget, type FolderEntry, type Listing, listFolder } from './walk/list-folder.js';
export { walk, walkFiles } from './walk/walk.js';
