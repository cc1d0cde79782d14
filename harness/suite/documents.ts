// A document exists once a clause file names it, or a file holds its fingerprints.
import { basename, join } from "node:path";
import { byNumber } from "../../reporters/outline.ts";
import { YAML, yamlIn } from "./folders.ts";
import type { SuiteDocument } from "./suite.ts";
import { SuiteFile } from "./suite-file.ts";
import { validateFingerprintFile } from "./validators.ts";
import type { ClauseFile } from "./written.ts";

/** Beneath a folder of cases. Each file there has its document's name. */
export const FINGERPRINTS = "clauses/sentences";

/** What is wrong with a document's name, which is also a file's name and the first half of `--section NAME:PLACE`. */
export function nameFault(name: string): string | undefined {
  if (!/^[.\s]|[/\\:\p{Cc}]/u.test(name)) return undefined;
  return `a document's name holds no "/", "\\", ":" or control character, and starts with no dot or space`;
}

interface Draft extends Pick<SuiteDocument, "codes" | "sentences"> {
  title?: string;
  /** The file that gave its title or sections. */
  declaredIn?: string;
  /** Each section that is declared or has a clause, with its title. */
  sections: Map<string, string | undefined>;
}

export class Documents {
  readonly #drafts = new Map<string, Draft>();

  constructor(known: readonly SuiteDocument[]) {
    for (const { document, sections, ...rest } of known) {
      const titles = new Map(sections.map(({ section, title }) => [section, title]));
      this.#drafts.set(document, { ...rest, declaredIn: "the shipped clauses", sections: titles });
    }
  }

  /** Takes the head of a clause file, and gives the name of its document. */
  declare({ document, title, sections, clauses }: ClauseFile, file: SuiteFile, fileName: string): string {
    const name = document.normalize();
    const draft = this.#draft(name);
    const fault = nameFault(name);
    if (fault) file.report(["document"], fault);
    if (title !== undefined || sections !== undefined) {
      const at = [title === undefined ? "sections" : "title"];
      if (draft.declaredIn) file.report(at, `the title and sections of "${name}" are already in ${draft.declaredIn}`);
      Object.assign(draft, { title, declaredIn: fileName });
      for (const [section, topic] of Object.entries(sections ?? {})) draft.sections.set(section, topic);
    }
    for (const { section } of clauses) draft.sections.set(section, draft.sections.get(section));
    return name;
  }

  /** A folder's fingerprints replace any that a document had. */
  readFingerprints(folder: string, problems: string[]): void {
    for (const path of yamlIn(join(folder, FINGERPRINTS))) {
      const written = new SuiteFile(path, problems).read(validateFingerprintFile);
      if (!written) continue;
      const sentences = written.sections.flatMap(({ section, sentences }) =>
        sentences.map((sentence) => ({ ...sentence, section })),
      );
      Object.assign(this.#draft(basename(path).replace(YAML, "").normalize()), { codes: written.codes, sentences });
    }
  }

  all(): SuiteDocument[] {
    return [...this.#drafts].map(([document, { title = document, codes, sentences, sections: titles }]) => {
      const names = new Set([...sentences.map(({ section }) => section), ...byNumber([...titles.keys()])]);
      const sections = [...names].map((section) => ({ section, title: titles.get(section) }));
      return { document, title, sections, codes, sentences };
    });
  }

  #draft(name: string): Draft {
    const draft = this.#drafts.get(name) ?? { codes: [], sentences: [], sections: new Map() };
    this.#drafts.set(name, draft);
    return draft;
  }
}
