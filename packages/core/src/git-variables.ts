// The environment variables that decide where git's config is, and so which files are ignored or changed.
// They are listed here because a command that a server answers compares them, and loads no other package of the search.

/** Besides these, `GIT_CONFIG_KEY_n` and `GIT_CONFIG_VALUE_n` hold settings, and sudo tells git whose repositories are safe. */
const GIT_VARIABLE =
  /^(?:HOME|USERPROFILE|XDG_CONFIG_HOME|SUDO_UID|GIT_ATTR_NOSYSTEM|GIT_CEILING_DIRECTORIES|GIT_DISCOVERY_ACROSS_FILESYSTEM|GIT_CONFIG_(?:GLOBAL|SYSTEM|NOSYSTEM|PARAMETERS|COUNT|KEY_\d+|VALUE_\d+))$/;

export function isGitVariable(name: string): boolean {
  return GIT_VARIABLE.test(name);
}
