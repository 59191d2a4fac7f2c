// Python's annotations. They are written as expressions, so only their place says that they are types.
import type { Binder } from '../../bindings/binder.js';
import { NOWHERE, NULL_TERM, Op, type TermId, UNKNOWN_TERM } from '../../bindings/binding-model.js';
import { SyntaxNode } from '../../bindings/syntax-node.js';

const WRAPPERS = /^(?:Optional|Final|ClassVar|Annotated|Required|NotRequired|ReadOnly|InitVar|Mapped)$/;
const QUOTED_TYPE = /^(["'])[\w.[\], |]+\1$/;

export const lastName = (node: SyntaxNode | undefined): string => /\w*$/.exec(node?.text ?? '')?.[0] ?? '';

/** A type in quotes is a string, so the names in it are no uses. */
function quotedType(b: Binder, node: SyntaxNode): TermId {
  if (!QUOTED_TYPE.test(node.text)) return UNKNOWN_TERM;
  const first = b.terms.length;
  const root = new SyntaxNode(b.parse(node.text.slice(1, -1)), b.text, undefined, node.start + 1);
  const type = typeOf(b, root.first?.first);
  for (const term of b.terms.slice(first)) term.at = NOWHERE;
  return type;
}

function genericType(b: Binder, base: SyntaxNode | undefined, given: SyntaxNode[]): TermId {
  const [type, name] = [b.visit(base), lastName(base)];
  if (name === 'Literal') return b.builtIn('primitive');
  const list = given.filter(({ text }) => text !== '...').map((one) => typeOf(b, one));
  const [first = UNKNOWN_TERM] = list;
  if (WRAPPERS.test(name)) return first;
  if (name === 'Union') return b.either(list);
  if (name === 'Type' || name === 'type') return b.derive(Op.classOf, first);
  if (name === 'Callable') return b.termOf(b.declare('', { kind: 'function', returns: list.at(-1) }));
  if (name === 'Tuple' || name === 'tuple') return b.builtIn(list.length < given.length ? 'list' : 'tuple', list);
  return b.instance(type, list);
}

function readType(b: Binder, node: SyntaxNode): TermId {
  switch (node.kind) {
    case 'type':
    case 'parenthesized_expression':
      return typeOf(b, node.first);
    case 'none':
      return NULL_TERM;
    case 'string':
      return quotedType(b, node);
    case 'union_type':
    case 'binary_operator':
      return b.either(node.children.map((child) => typeOf(b, child)));
    case 'generic_type':
      return genericType(b, node.first, node.last?.children ?? []);
    case 'subscript':
      return genericType(b, node.first, node.children.slice(1));
    default: {
      const [type, name] = [b.visit(node), lastName(node)];
      return name === 'Self' ? b.self : name === 'Any' || name === 'object' ? UNKNOWN_TERM : b.instance(type);
    }
  }
}

/** An instance of the type that a node names. */
export function typeOf(b: Binder, node: SyntaxNode | undefined): TermId {
  if (!node) return UNKNOWN_TERM;
  const type = readType(b, node);
  b.visitAll(node.children);
  node.term ??= UNKNOWN_TERM;
  return type;
}
