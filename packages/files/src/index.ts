// The package's public names.
export { openFile, readFolder } from './disk/door.js';
export { isGone, unreadable } from './disk/fs-errors.js';
export { osPath, pathFromBytes } from './disk/os-path.js';
export { findProgram, trustedPath } from './disk/programs.js';
export {
  contentChunks,
  decodeContent,
  descriptorChunks,
  encodingNamed,
  MAX_LINE_BYTES,
  markedEncoding,
  readChunks,
  readText,
} from './disk/read.js';
export { homeFolder, isHomeOrAbove, realPath, slashed } from './disk/real-path.js';
export { globalExcludesPath } from './ignore/git-config.js';
export { isGitTrue } from './ignore/git-config-syntax.js';
export { gitEnvironment } from './ignore/git-environment.js';
export { gitFolders, readConfig, repositoryExcludePath } from './ignore/git-layout.js';
export { IGNORE_FILES, IgnoreRules, REPOSITORY_MARKS } from './ignore/ignore-rules.js';
export { inAnyCase } from './scope/any-case.js';
export { type Bounds, boundsOf, realRoot } from './scope/bounds.js';
export { parseDenyList, resolveDenyList } from './scope/deny-list.js';
export { denyTest } from './scope/deny-test.js';
export { fileTypes, typeGlobs, typeOf } from './scope/file-types.js';
export { BRACKETED_SEGMENT, compileGlob, escapeGlob, type Glob, splitGlobs } from './scope/globs.js';
export { type Destination, destinationOf } from './scope/links.js';
export { isReachable, locate, pathBelow, realPathOf, rootOf, targetsOver } from './scope/locate.js';
export { MissingPath } from './scope/missing-path.js';
export { resolveTargets } from './scope/roots.js';
export { type ScopeFilter, scopeFilter } from './scope/scope-filter.js';
export { pathInside } from './scope/targets.js';
export { countAfterFailure, countedFiles, type FileCount } from './threads/file-counts.js';
export { InOrder } from './threads/in-order.js';
export { giveWay, mustGiveWay } from './threads/pace.js';
export { shareWork } from './threads/share-work.js';
export { serveTasks, type WorkerPool, workerPool } from './threads/worker-pool.js';
export { findRuleFiles } from './walk/find-rule-files.js';
export { linksOutHint } from './walk/follow-links.js';
export { entryTarget, type FolderEntry, type Listing, listFolder } from './walk/list-folder.js';
export { walk, walkFiles } from './walk/walk.js';
