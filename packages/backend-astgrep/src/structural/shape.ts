// A parsed pattern as plain data, the same whichever spelling and context it was parsed in.
import { kindOf, type Node } from '../tree/node.js';
import { endOf, isMetavariable, METAVARIABLE, sourceOf, startOf } from './pattern-tree.js';

/** The fields that tell a metavariable's place in a definition, or that a name may have type arguments. The last wins. */
const FIELDS =
  'function constructor trait field type result returns return_type superclasses body parameter parameters name'.split(
    ' ',
  );

export interface Shape {
  kind: string;
  isNamed: boolean;
  field?: string;
  /** The metavariable that the node is, with its `$` or `$$$`. */
  variable?: string;
  /** The text of a token. */
  text?: string;
  children: Shape[];
}

/** The kind of a shape whose children are a node and its suffixes. No grammar has it. */
export const CHAIN = 'chain';

export function isList(shape: Shape | undefined): boolean {
  return shape?.variable?.startsWith('$$$') === true;
}

function listsIn(gap: string): Shape[] {
  return (gap.match(METAVARIABLE) ?? []).map((variable) => ({ kind: '', isNamed: true, variable, children: [] }));
}

/** `context` is the text as the caller wrote it. A `$$$` that was blanked for the parser is found between two nodes. */
export function shapeOf(node: Node, context: string, field?: string): Shape {
  const source = sourceOf(node, context);
  const shape: Shape = { kind: kindOf(node), isNamed: node.isNamed(), field, children: [] };
  if (isMetavariable(source.trim())) return { ...shape, variable: source.trim() };
  // A token that is `$` in the pattern and something else in the tree was put in for a `$$$`.
  const isStandIn = (child: Node): boolean => child.text() === ';' && sourceOf(child, context) === '$';
  const parts = node
    .children()
    .filter((child) => (child.text().trim() !== '' || child.isNamedLeaf()) && !isStandIn(child));
  const gaps = [startOf(node), ...parts.map(endOf)].map((from, i) =>
    context.slice(from, parts[i] ? startOf(parts[i]) : endOf(node)),
  );
  // A string's own text can lie between its children, which are then only its escapes.
  const hasOwnText = gaps.some((gap) => /[^\s;\\]/.test(gap)) && !source.match(METAVARIABLE);
  const lacksNode = source === '[]' && node.children().length > 2;
  if (parts.length === 0 || hasOwnText || lacksNode) return { ...shape, text: source };
  const fields = new Map(FIELDS.map((name) => [node.field(name)?.id(), name]));
  const children = gaps.flatMap((gap, i) => [
    ...listsIn(gap),
    ...(parts[i] && parts[i].text() !== '' ? [shapeOf(parts[i], context, fields.get(parts[i].id()))] : []),
  ]);
  // `f($A, $$$)` matches a call with one argument too.
  const isSpare = ({ text }: Shape, i: number): boolean =>
    text === ',' && (isList(children[i - 1]) || isList(children[i + 1]));
  return { ...shape, children: children.filter((child, i) => !isSpare(child, i)) };
}

/** Equal for two shapes that match the same code. */
export function keyOf({ kind, variable, text, children }: Shape): string {
  return variable ?? `${kind}(${text ?? children.map(keyOf).join(' ')})`;
}

export function sizeOf({ children }: Shape): number {
  return children.reduce((sum, child) => sum + sizeOf(child), 1);
}
