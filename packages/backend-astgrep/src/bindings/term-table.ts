// Builds a file's terms.
import { NOWHERE, Op, Space, type Term, type TermId, UNKNOWN_TERM, type UseRole } from './binding-model.js';

/** Terms that only wrap the name that they are about. */
const WRAPPERS: Op[] = [Op.instance, Op.construct, Op.concrete, Op.awaited, Op.specialized];

export class TermTable {
  readonly terms: Term[] = [];
  /** Whether the terms that are added now come from code that could not be read. */
  isDoubtful = false;
  readonly #plainBuiltIns = new Map<string, TermId>();

  constructor() {
    this.add(Op.unknown);
    this.add(Op.either);
  }

  add(op: Op, subject = 0, list: TermId[] = [], name = '', at = NOWHERE, space: number = Space.any): TermId {
    const { isDoubtful } = this;
    return (
      this.terms.push({ op, subject, list, name, at, space, role: 'reference', hasArguments: false, isDoubtful }) - 1
    );
  }

  termAt(id: TermId): Term {
    return this.terms[id] as Term;
  }

  /** Applies `op` to a term. Nothing can be learned that way of one that is unknown. */
  derive(op: Op, subject: TermId, list: TermId[] = [], name = ''): TermId {
    return subject === UNKNOWN_TERM ? subject : this.add(op, subject, list, name);
  }

  instance(type: TermId, typeArguments: TermId[] = []): TermId {
    return this.derive(Op.instance, type, typeArguments);
  }

  /** Gives type arguments to what may already be an instance. */
  applied(type: TermId, typeArguments: TermId[], op: Op = Op.instance): TermId {
    const term = this.termAt(type);
    return this.derive(op, term.op === Op.instance ? term.subject : type, typeArguments);
  }

  part(tuple: TermId, position: number): TermId {
    return this.derive(Op.part, tuple, [], String(position));
  }

  builtIn(name: string, typeArguments: TermId[] = []): TermId {
    if (typeArguments.length > 0) return this.add(Op.builtIn, 0, typeArguments, name);
    if (!this.#plainBuiltIns.has(name)) this.#plainBuiltIns.set(name, this.add(Op.builtIn, 0, [], name));
    return this.#plainBuiltIns.get(name) as TermId;
  }

  either(terms: TermId[]): TermId {
    const distinct = [...new Set(terms)];
    return distinct.length === 1 ? (distinct[0] as TermId) : this.add(Op.either, 0, distinct);
  }

  /** With a place, it is an import. */
  module(specifier: string, at = NOWHERE): TermId {
    return this.mark(this.add(Op.module, 0, [], specifier, at), 'import');
  }

  /** Gives a role to the name that a term is about, and returns the term. */
  mark(id: TermId, role: UseRole, callArguments?: TermId[]): TermId {
    let term = this.termAt(id);
    while (WRAPPERS.includes(term.op)) term = this.termAt(term.subject);
    if (term.op !== Op.name && term.op !== Op.member && term.op !== Op.module) return id;
    term.role = role;
    if (callArguments) [term.list, term.hasArguments] = [callArguments, true];
    return id;
  }
}
