// Works out what terms mean, for one query. It is written once for every language, and remembers its answers only until
// the query ends, so nothing in it can go stale.
import { Op, Space, type Term, type TermId, UNKNOWN_TERM, WHOLE_EXPORT } from '../bindings/binding-model.js';
import { classesOf, merged, named, substitute } from './generics.js';
import {
  type BoundFile,
  builtIn,
  declared,
  type Meaning,
  NOT_KNOWN,
  type Resolver,
  type Tree,
  UNKNOWN,
} from './meanings.js';
import { lookUpMember, lookUpName } from './names.js';
import { chooseOverloads } from './overloads.js';
import { awaitedOf, constructed, contentOf, instanceOf, parameterOf, partOf, resultOf } from './values.js';

/** Terms that may wait for each other at one time. It keeps the call stack well within its limit. */
const MAX_DEPTH = 150;
/** A value that may be of more types than this is as good as unknown. */
const MAX_VALUES = 64;
const HOLDERS = new Set(['variable', 'constant', 'parameter', 'field', 'property', 'module']);

/** Thrown to have a term worked out from an empty stack, after which its chain is tried again. */
class TooDeep {
  constructor(
    readonly answers: Map<number, Meaning[]>,
    readonly key: number,
    readonly work: () => Meaning[],
  ) {}
}

function distinct(meanings: Meaning[]): Meaning[] {
  if (meanings.length < 2) return meanings;
  const seen = new Set<unknown>();
  const kept = meanings.filter((one) => {
    const isPlain = one.is === 'instance' && one.typeArguments.size === 0 && !one.isExact;
    return seen.size < seen.add(isPlain ? `${one.declaration.id} ${one.file.path}` : one).size;
  });
  return kept.length > MAX_VALUES ? NOT_KNOWN : kept;
}

export class TermResolver implements Resolver {
  /** By file, then by term. Meanings have even keys and values odd ones. A term that is being worked out is unknown. */
  readonly #answers = new Map<BoundFile, Map<number, Meaning[]>>();
  #depth = 0;

  constructor(readonly tree: Tree) {}

  meaningsOf(file: BoundFile, id: TermId): Meaning[] {
    return this.#remember(file, id * 2, () => this.#evaluate(file, id, file.bindings.term(id)));
  }

  valuesOf(file: BoundFile, id: TermId = UNKNOWN_TERM): Meaning[] {
    return this.#remember(file, id * 2 + 1, () => this.heldBy(this.meaningsOf(file, id)));
  }

  heldBy(meanings: Meaning[]): Meaning[] {
    return meanings.flatMap((one) => {
      if (one.is !== 'declared') return one;
      const { file, declaration, typeArguments } = one;
      if (!HOLDERS.has(declaration.kind) || declaration.members !== undefined) return one;
      let values = this.valuesOf(file, declaration.value);
      if (values.includes(UNKNOWN) && file.ecosystem.assignsToDeclare) {
        const typed = file.bindings.declaredIn(declaration.scope, declaration.name).find(({ isTyped }) => isTyped);
        if (typed) values = this.valuesOf(file, typed.value);
      }
      // A field, or a variable that can be assigned again, may come to hold a subclass.
      if (declaration.kind !== 'constant')
        values = values.map((value) =>
          value.is === 'instance' && value.isExact && file.ecosystem.hasOverrides
            ? { ...value, isExact: false }
            : value,
        );
      return substitute(values, typeArguments);
    });
  }

  #remember(file: BoundFile, key: number, work: () => Meaning[]): Meaning[] {
    if (key < 2) return NOT_KNOWN;
    let answers = this.#answers.get(file);
    if (!answers) {
      answers = new Map();
      this.#answers.set(file, answers);
    }
    const known = answers.get(key);
    if (known) return known;
    if (this.#depth >= MAX_DEPTH) throw new TooDeep(answers, key, work);
    return this.#depth === 0 ? this.#fromTop(new TooDeep(answers, key, work)) : this.#work(answers, key, work);
  }

  #work(answers: Map<number, Meaning[]>, key: number, work: () => Meaning[]): Meaning[] {
    answers.set(key, NOT_KNOWN);
    this.#depth++;
    try {
      const meanings = distinct(work());
      answers.set(key, meanings);
      return meanings;
    } catch (interruption) {
      answers.delete(key);
      throw interruption;
    } finally {
      this.#depth--;
    }
  }

  /** Works through a chain of any length, from its far end. */
  #fromTop(first: TooDeep): Meaning[] {
    for (const waiting = [first]; ; ) {
      const { answers, key, work } = waiting.at(-1) as TooDeep;
      try {
        const meanings = this.#work(answers, key, work);
        waiting.pop();
        if (waiting.length === 0) return meanings;
      } catch (interruption) {
        if (!(interruption instanceof TooDeep)) {
          for (const one of waiting) one.answers.delete(one.key);
          throw interruption;
        }
        // If the chain leads back here, it is a cycle.
        answers.set(key, NOT_KNOWN);
        waiting.push(interruption);
      }
    }
  }

  #member(file: BoundFile, id: TermId, term: Term): Meaning[] {
    const question = { name: term.name, space: term.space, from: file, use: id };
    const owners = this.#ownersOf(file, term.subject);
    const found = owners.flatMap((owner) => lookUpMember(this, owner, question));
    return found.length === 0 ? NOT_KNOWN : found;
  }

  /** A CommonJS module has its own members, as well as those of the one value that it may export. */
  #ownersOf(file: BoundFile, id: TermId): Meaning[] {
    const { op, name } = file.bindings.term(id);
    const isImport = op === Op.module;
    return isImport ? [this.#module(file, name)] : this.valuesOf(file, id);
  }

  #module(file: BoundFile, specifier: string): Meaning {
    return this.tree.once(`module ${file.path}\0${specifier}`, () =>
      file.ecosystem.resolve(this.tree, file, specifier),
    );
  }

  #evaluate(file: BoundFile, id: TermId, term: Term): Meaning[] {
    const { op, name, subject, list } = term;
    const each = (derive: (value: Meaning) => Meaning | Meaning[]): Meaning[] =>
      this.valuesOf(file, subject).flatMap(derive);
    const listed = (): Meaning[][] => list.map((item) => this.valuesOf(file, item));
    switch (op) {
      case Op.name:
        return chooseOverloads(this, file, term, lookUpName(this, file, id, term));
      case Op.member:
        return chooseOverloads(this, file, term, this.#member(file, id, term));
      case Op.key: {
        const owners = this.valuesOf(file, subject);
        const fields = owners.every(({ is }) => is === 'instance') ? this.#member(file, id, term) : NOT_KNOWN;
        if (list[0] === undefined || fields.some(({ is }) => is === 'declared')) return fields;
        const isKnown = owners.every(({ is }) => is !== 'unknown');
        return [...this.meaningsOf(file, list[0]), ...(isKnown ? [] : NOT_KNOWN)];
      }
      case Op.module: {
        const module = this.#module(file, name);
        if (module.is !== 'module' || !file.ecosystem.mergesSpaces) return [module];
        const whole = this.tree
          .files(module.paths)
          .flatMap((one) =>
            one.bindings
              .declaredIn(one.bindings.summary.exports, WHOLE_EXPORT)
              .flatMap(({ value = 0 }) => this.meaningsOf(one, value)),
          );
        const isCallable = (one: Meaning): boolean =>
          one.is === 'declared' && /^(?:function|class)$/.test(one.declaration.kind);
        return whole.length > 0 && whole.every(isCallable) ? whole : [module];
      }
      case Op.declared:
        return [declared(file, file.bindings.declaration(subject))];
      case Op.call:
        return each((callee) => resultOf(this, file, callee, list));
      case Op.construct:
        return each((type) => constructed(this, file, type, listed()));
      case Op.instance: {
        const types = this.meaningsOf(file, subject);
        // Where a type and a value share a name, the type is meant.
        const isType = (one: Meaning): boolean => one.is === 'declared' && one.declaration.space === Space.type;
        const named = types.some(isType) ? types.filter(isType) : this.valuesOf(file, subject);
        return named.flatMap((type) =>
          type.is === 'instance' && file.ecosystem.separatesStatics
            ? constructed(this, file, type, []).map((one) => ({ ...one, isExact: false }))
            : instanceOf(this, file, type, listed()),
        );
      }
      case Op.self:
        return each((type) => (type.is === 'instance' ? { ...type, isSelf: true, isExact: false } : type));
      case Op.parent:
        return each((type) => (type.is === 'instance' ? { ...type, isParent: true, isExact: true } : UNKNOWN));
      case Op.concrete:
        return each((type) => (type.is === 'instance' || type.is === 'library' ? { ...type, isExact: true } : type));
      case Op.specialized:
        return each((callee) =>
          callee.is === 'declared'
            ? {
                ...callee,
                typeArguments: merged(callee.typeArguments, named(callee.declaration.typeParameters, listed())),
              }
            : callee,
        );
      case Op.classOf:
        return classesOf(this.valuesOf(file, subject));
      case Op.builtIn:
        return [builtIn(name, ...listed())];
      case Op.either:
        return listed().flat();
      case Op.element:
      case Op.iterated:
        return each((value) => contentOf(this, file, value, op === Op.iterated));
      case Op.part:
        return each((value) => partOf(this, file, value, name));
      case Op.awaited:
        return each(awaitedOf);
      case Op.parameter:
        return each((callee) => parameterOf(this, file, callee, Number(name)));
      default:
        return NOT_KNOWN;
    }
  }
}
