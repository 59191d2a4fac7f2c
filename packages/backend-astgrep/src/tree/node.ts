// The types of a syntax tree. Importing this file loads no native code, so the host may do so.
import type { NapiConfig, SgNode } from '@ast-grep/napi';

export type Node = SgNode;
export type Rule = NapiConfig['rule'];

export function kindOf(node: Node): string {
  return node.kind() as string;
}
