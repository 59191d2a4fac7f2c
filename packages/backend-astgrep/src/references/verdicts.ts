// Judges whether a use means one of the symbols that were asked about. In doubt it is `perhaps`: a use is `certain` only
// if every meaning that it may have is the symbol, and `other` only if none can be.
import { Op, Space, type Term, type TermId } from '../bindings/binding-model.js';
import { includesType, lineageOf, lineageOfMember } from '../resolving/lineage.js';
import type {
  BoundFile,
  Declared,
  Ecosystem,
  Instance,
  Library,
  Meaning,
  Resolver,
  Site,
} from '../resolving/meanings.js';
import { membersOf } from '../resolving/members.js';
import { takesArguments, takesSameAs } from '../resolving/overloads.js';
import { containerOf, isMember, isTopLevel, keyOf, scopeOf } from '../resolving/symbols.js';

export type Verdict = 'certain' | 'perhaps' | 'other';

/** The same name is handed on through at most this many variables, as in `const { total } = cart`. */
const MAX_HANDOVERS = 8;
/** What a library's type is called where any value is one. */
const ANY_TYPE = /^(?:Object|error)$/;

export class Judge {
  readonly #keys: Set<string>;
  readonly #names: Set<string>;
  readonly #byEcosystem = new Map<Ecosystem, Site[]>();
  readonly #lineages = new Map<Site, Meaning[]>();

  /** With no `targets`, the symbol is not in the tree. Then `keepsDeclared` keeps even the uses that mean something in it. */
  constructor(
    private readonly r: Resolver,
    readonly targets: Site[],
    private readonly keepsDeclared = false,
  ) {
    this.#keys = new Set(targets.map(keyOf));
    this.#names = new Set(targets.map(({ declaration }) => declaration.name));
    for (const ecosystem of new Set(targets.map(({ file }) => file.ecosystem)))
      this.#byEcosystem.set(
        ecosystem,
        targets.filter(({ file }) => file.ecosystem === ecosystem),
      );
  }

  get hasSeveral(): boolean {
    return this.#keys.size > 1;
  }

  verdictOn(file: BoundFile, id: TermId, handovers = 0): Verdict {
    const use = file.bindings.term(id);
    const targets = this.#byEcosystem.get(file.ecosystem) ?? [];
    if (targets.length === 0 && this.targets.length > 0) return 'other';
    if (use.isDoubtful) return 'perhaps';
    const all = this.r.meaningsOf(file, id);
    // Of a value that may be of several types, those that lack the member are not meant, unless a subclass has it.
    const isFound = all.some(({ is }) => is === 'declared');
    const meanings = all.filter(
      (one) =>
        !isFound ||
        one.is !== 'absent' ||
        targets.some((target) => includesType(this.#lineageOf(target), one.receiver)),
    );
    const isReachable = (target: Site): boolean =>
      (target.declaration.space & use.space) !== 0 &&
      takesArguments(target, use) &&
      file.ecosystem.mayReach?.(file, use, target) !== false;
    const verdicts = meanings.map((meaning): Verdict => {
      if (meaning.is === 'declared') {
        if (this.#isTarget(meaning)) return 'certain';
        const source = handovers < MAX_HANDOVERS ? this.#sourceOf(meaning) : undefined;
        if (source !== undefined) return this.verdictOn(meaning.file, source, handovers + 1);
      }
      if (this.targets.length === 0) return meaning.is !== 'declared' || this.keepsDeclared ? 'perhaps' : 'other';
      return targets.some((target) => isReachable(target) && this.#mayMean(file, use, meaning, target))
        ? 'perhaps'
        : 'other';
    });
    // Of a value that may be of several types, only those that can have the member count.
    const isBeside = (one: Meaning): boolean =>
      one.is === 'absent' || (one.is === 'library' && one.form === 'member' && one.owner?.isExact === true);
    if (verdicts.includes('certain') && meanings.every((one, i) => verdicts[i] === 'certain' || isBeside(one)))
      return 'certain';
    return verdicts.length > 0 && verdicts.every((verdict) => verdict === 'other') ? 'other' : 'perhaps';
  }

  /** The keys of the targets that a certain use means. */
  keysMeantBy(file: BoundFile, id: TermId, handovers = 0): string[] {
    return this.r.meaningsOf(file, id).flatMap((meaning) => {
      if (meaning.is !== 'declared') return [];
      if (this.#isTarget(meaning)) return keyOf(meaning);
      const source = handovers < MAX_HANDOVERS ? this.#sourceOf(meaning) : undefined;
      return source === undefined ? [] : this.keysMeantBy(meaning.file, source, handovers + 1);
    });
  }

  /** Takes in the types that inherit `target`. Returns whether that may change a verdict. */
  addHeirs(target: Site, heirs: Instance[]): boolean {
    const known = [...this.#lineageOf(target), ...heirs];
    const isNew = (type: Meaning): boolean => type.is !== 'instance' || !includesType(known, type);
    const others = heirs.flatMap((heir) => lineageOf(this.r, heir)).filter(isNew);
    if (others.length > 0) this.#lineages.set(target, [...known, ...others]);
    return others.length > 0;
  }

  #isTarget(site: Site): boolean {
    return this.#names.has(site.declaration.name) && this.#keys.has(keyOf(site));
  }

  /** Where a variable got its value, if that has the same name. */
  #sourceOf({ file, declaration }: Site): TermId | undefined {
    if (declaration.value === undefined || declaration.kind === 'enumMember') return undefined;
    const { op, name } = file.bindings.term(declaration.value);
    const isCalledThere = this.targets.some(
      (target) => target.declaration.returns !== undefined || target.declaration.kind === 'class',
    );
    return isCalledThere && (op === Op.name || op === Op.member) && name === declaration.name
      ? declaration.value
      : undefined;
  }

  /** The types whose values may have `target` as a member: its own, its parents, and its heirs' parents once added. */
  #lineageOf(target: Site): Meaning[] {
    let lineage = this.#lineages.get(target);
    if (!lineage) {
      lineage = lineageOfMember(this.r, target);
      this.#lineages.set(target, lineage);
    }
    return lineage;
  }

  #mayMean(file: BoundFile, use: Term, meaning: Meaning, target: Site): boolean {
    switch (meaning.is) {
      case 'declared':
        return isMember(target) && this.#mayDispatch(meaning, target);
      case 'library':
        return isMember(target) && this.#mayBeBehind(meaning, target);
      case 'absent': {
        if (!isMember(target))
          return file.ecosystem.isDynamic === true && !meaning.mayBeInherited && this.#mayBeValue(target);
        const { receiver } = meaning;
        const isSettled =
          meaning.mayBeInherited && file.ecosystem.hasOverrides && !(receiver.isSelf && file.ecosystem.isDynamic);
        return (
          !isSettled ||
          includesType(this.#lineageOf(target), receiver) ||
          this.#lineageOf(target).some(({ is }) => is !== 'instance')
        );
      }
      case 'unknown':
        if (meaning.isUnbound && use.op === Op.name) {
          const isGlobal = isTopLevel(target) && (!file.ecosystem.isDynamic || target.file.bindings.summary.hasGlobals);
          return isGlobal === true;
        }
        if (use.op === Op.key) return isMember(target);
        if (isMember(target)) return use.op !== Op.name || !file.ecosystem.isDynamic;
        return use.op === Op.name || !file.ecosystem.isDynamic ? !this.#isLocal(target) : this.#mayBeValue(target);
      default:
        return false;
    }
  }

  #isLocal(target: Site): boolean {
    return !isTopLevel(target) && !containerOf(target);
  }

  /** Whether a function or a variable may have become a member of some value: of its module, or of an object. */
  #mayBeValue(target: Site): boolean {
    const { bindings } = target.file;
    const { name } = target.declaration;
    if (target.declaration.kind === 'parameter') return false;
    if (containerOf(target) || bindings.declaredIn(bindings.summary.exports, name).length > 0) return true;
    if (isTopLevel(target) && bindings.summary.hasGlobals) return true;
    return bindings.usesOf(name).some((id) => bindings.term(id).op === Op.name && bindings.term(id).role !== 'call');
  }

  /** Whether a use of one member may run another, through a parent or an interface. */
  #mayDispatch(found: Declared, target: Site): boolean {
    const { receiver } = found;
    const type = containerOf(found);
    if (!receiver || !type || (receiver.isExact && type.declaration.kind !== 'interface')) return false;
    const { hasOverrides, hasOverloads, separatesStatics } = found.file.ecosystem;
    if (!hasOverrides && type.declaration.kind !== 'interface') return false;
    if (hasOverloads && (found.declaration.isStatic || found.declaration.isPrivate || !found.declaration.arity))
      return false;
    if (separatesStatics && !found.declaration.isStatic !== !target.declaration.isStatic) return false;
    const lineage = this.#lineageOf(target);
    if (includesType(lineage, type)) {
      if (hasOverloads) return takesSameAs(this.r, target, found, lineage);
      // A value of one subclass is never of another, unless a third extends both.
      return receiver.declaration.kind !== 'class' || includesType(lineage, receiver);
    }
    if (lineage.some(({ is }) => is === 'unknown')) return true;
    const [own] = lineage;
    const { shape } = type.declaration;
    if (!shape) return false;
    if (own?.is !== 'instance') return true;
    if (
      own.declaration.kind === 'interface' &&
      own.declaration.name !== '' &&
      !includesType(lineageOf(this.r, receiver), own)
    )
      return false;
    // An embedded type may give only some of the methods, and the type around it the others.
    return (
      !hasOverrides ||
      shape.every((name) =>
        membersOf(this.r, own, { name, space: Space.any, from: own.file }).some(
          (one) => one.is !== 'absent' || one.mayBeInherited,
        ),
      )
    );
  }

  /** Whether a member of a library's value may be `target`, as when the value's type is an interface. */
  #mayBeBehind({ owner, form }: Library, target: Site): boolean {
    if (!owner || owner.form === 'module') return false;
    const { isDynamic, hasOverrides, library } = target.file.ecosystem;
    const lineage = this.#lineageOf(target);
    const [own] = lineage;
    // The target is added to a library's type, or to every type.
    if (own?.is === 'library') return own.name === owner.name || form === 'member';
    if (own?.is !== 'instance' || own.declaration.kind === 'typeParameter') return true;
    if (!hasOverrides && own.declaration.kind === 'interface' && !own.declaration.shape) return true;
    if (owner.isExact) return false;
    // A library's variable may hold a value of ours, but its class does not.
    if (form === 'name')
      return isDynamic
        ? /^[a-z]/.test(owner.name) && owner.owner?.form !== 'name' && lineage.some(({ is }) => is !== 'instance')
        : scopeOf(target).implements !== undefined;
    if (ANY_TYPE.test(owner.name)) return true;
    if (hasOverrides) return lineage.some(({ is }) => is !== 'instance');
    return !library.containers.test(owner.name) && !library.maps.test(owner.name);
  }
}
