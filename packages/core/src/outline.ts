// What a file defines.
import type { LineRange, Page } from './result.js';

/** Both count from 0. */
export interface Position {
  line: number;
  column: number;
}

export interface OutlineItem {
  name: string;
  /** One of LSP's symbol kinds, in lower camel case. */
  kind: string;
  signature: string;
  astKind: string;
  isExported: boolean;
  range: { start: Position; end: Position };
  lineRange: LineRange;
  members: OutlineItem[];
  parent?: string;
  text?: string;
  clipped?: true;
}

export interface OutlineFile {
  path: string;
  lang: string;
  groups?: { kind: string; names: string[]; members?: string[] }[];
  items?: OutlineItem[];
}

export interface OutlineSummary {
  total_symbols: number;
  by_kind: Record<string, number>;
  all_symbols: { path: string; kind: string; name: string }[];
  truncated?: true;
  visible_symbols?: number;
}

export interface OutlineResult extends Page {
  action: 'outline';
  view: 'digest' | 'names' | 'full' | 'source';
  files: OutlineFile[];
  summary?: OutlineSummary;
}
