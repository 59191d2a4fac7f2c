// The package's public names.
export type { Changes, FolderFacts } from './cursor.js';
export { checkedFreshness, type Freshness } from './freshness.js';
export { isUnchanged, type Stamp, stampOf, statOf } from './stamp.js';
export { openWorkspace, type Workspace, type WorkspaceOptions } from './workspace.js';
