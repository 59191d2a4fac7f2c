// The environment variables that decide where git's config is, and so which files are ignored or changed.

/** Besides these, `GIT_CONFIG_KEY_n` and `GIT_CONFIG_VALUE_n` hold settings, and sudo tells git whose repositories are safe. */
const GIT_VARIABLE =
  /^(?:HOME|USERPROFILE|XDG_CONFIG_HOME|SUDO_UID|GIT_ATTR_NOSYSTEM|GIT_CEILING_DIRECTORIES|GIT_DISCOVERY_ACROSS_FILESYSTEM|GIT_CONFIG_(?:GLOBAL|SYSTEM|NOSYSTEM|PARAMETERS|COUNT|KEY_\d+|VALUE_\d+))$/;

/**
 * Those that are set, in order of name. Two processes that agree on them find the same ignore rules and the same changes.
 * `GIT_DIR` and its kin are not among them: a search finds each repository from the paths that it is given.
 */
export function gitEnvironment(): Record<string, string> {
  const names = Object.keys(process.env).filter((name) => GIT_VARIABLE.test(name));
  return Object.fromEntries(names.sort().map((name) => [name, process.env[name] as string]));
}
