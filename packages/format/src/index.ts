export { footer } from './footer.js';
export { formatResult } from './format-result.js';
export { INSTRUCTIONS } from './instructions.js';
export type { TextOptions } from './matches.js';
export { paced } from './paced.js';
export { type FilePatch, filePatch } from './patch.js';
export { createTools, type Tool, type ToolOptions } from './tools.js';
export { type UnixPrinter, type UnixStyle, unixPrinter } from './unix-printer.js';
export { visible } from './visible.js';
