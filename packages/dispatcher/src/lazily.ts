// Loads code on its first use, so that a plain grep does not pay for it at start-up.

/** The promise is kept, since even a module that is loaded takes a while to import again. */
export function lazily<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  return () => {
    loading ??= load();
    return loading;
  };
}
