import type { Kernel } from "./api.ts";

/** The methods through which a kernel's `load` has asked for its analysis, in one release or another. */
export const ANALYSES = ["analyzeErrors", "analyzeRegistered"];

/**
 * Makes a kernel load as it does when its cache vouches for the files: kinds are registered, and nothing is judged.
 * No option asks for that. The result tells whether the kernel has taken that way since.
 */
export function skipAnalysis({ analyzer }: Kernel): () => boolean {
  let skipped = false;
  for (const name of ANALYSES) {
    const analyse = analyzer[name]?.bind(analyzer);
    if (analyse === undefined) continue;
    analyzer[name] = (manifests, options, ...rest): unknown => {
      skipped = true;
      return analyse(manifests, { ...options, skipValidation: true }, ...rest);
    };
  }
  return () => skipped;
}
