/** Imports a file of the build, as Node loads it. */
export const built = (path: string) =>
  import(new URL(`../../../dist/${path}`, import.meta.url).href);
