import { Command } from "commander";
import { serveAdapter } from "../../harness/protocol/index.ts";
import { readSuite } from "../../harness/suite/load.ts";
import { failuresOf } from "../../reporters/index.ts";
import { LEGAL_VARIANTS } from "./legal/index.ts";
import { tryVariant } from "./trial.ts";
import { adapterOf } from "./variant.ts";

await new Command("npm run variants --")
  .description("Run the whole suite on runtimes that differ from the reference in ways that the spec allows")
  .argument("[name...]", "the variants, or the starts of their names (default: all)")
  .option("--serve", "speak the protocol on stdio, as the first of them")
  .action(async (names: string[], { serve }: { serve?: boolean }, command: Command) => {
    const variants = LEGAL_VARIANTS.filter(
      ({ name }) => names.length === 0 || names.some((start) => name.startsWith(start)),
    );
    if (variants[0] === undefined) return command.error("no variant has such a name", { exitCode: 2 });
    if (serve) return serveAdapter(await adapterOf(variants[0]));
    const suite = readSuite();
    for (const variant of variants) {
      const { failed, differed } = await tryVariant(variant, suite, suite.cases);
      console.log(`${variant.name}: ${differed ? `${failed.length} failed` : "never differs from the reference"}`);
      for (const result of failed)
        console.log(
          `  ${result.id}: ${failuresOf(result)
            .map(({ signature }) => signature)
            .join("; ")}`,
        );
      if (failed.length > 0 || !differed) process.exitCode = 1;
    }
  })
  .parseAsync();
