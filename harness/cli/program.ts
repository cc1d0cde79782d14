import { Argument, Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { suggestion } from "../suggestion.ts";
import { UsageError } from "../usage-error.ts";
import {
  collect,
  filled,
  once,
  positiveInteger,
  shard,
  wholeNumber,
  withConnectionOptions,
  withOutputOptions,
  withSuiteOptions,
} from "./options.ts";

/** Runs one command line and gives its exit status. A command's file is loaded only when it is asked for. */
export async function runProgram(argv: readonly string[]): Promise<number> {
  let status = 2;
  /** Commander calls a command with its arguments, and then its options. */
  function lazily<Args extends unknown[]>(
    load: () => Promise<(...args: Args) => Promise<number>>,
  ): (...args: Args) => Promise<void> {
    return async (...args) => {
      status = await (await load())(...args);
    };
  }

  const program = new Command("telo-conform")
    .description(
      "Run the Telo conformance suite on a runtime.\nExit status: 0 all is well, 1 findings, 2 the run itself is broken.",
    )
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride();
  withOutputOptions(withSuiteOptions(withConnectionOptions(program)))
    .option("--failed <report>", "only the cases that failed in this JSON report", once)
    .option("--baseline <file>", "pass when the runtime is exactly as this file says", once)
    .option("--update-baseline", "write what this run finds into the baseline")
    .option(
      "--jobs <n>",
      "how many processes to use (default: the cores if the runtime allows it, or 1)",
      positiveInteger,
    )
    .option("--shard <i/n>", "run only this part of the cases", shard)
    .action(lazily(async () => (await import("./run.ts")).run));

  program
    .command("serve")
    .description("speak the protocol on stdio, as the reference")
    .action(lazily(async () => (await import("./serve.ts")).serve));
  program
    .command("adapter")
    .description("speak the protocol on stdio, as Telo's Node kernel")
    .addArgument(new Argument("<name>").choices(["telo-node"]))
    .argument("<dir>", "a built checkout of Telo, or a project that installs it")
    .action(lazily(async () => (await import("./adapter.ts")).adapter));
  withConnectionOptions(program.command("doctor"))
    .description("tell adapter and probe faults from kernel faults")
    .action(lazily(async () => (await import("./doctor.ts")).doctor));
  withConnectionOptions(program.command("fuzz"), "the command line of the adapter to compare with the reference")
    .description("compare a runtime with the reference on generated programs")
    .option("--seed <n>", "repeat the run that printed this seed (default: a new one)", wholeNumber)
    .option("--runs <n>", "how many programs to generate", positiveInteger, 300)
    .option("--out <dir>", "where to save a case for each group of differences", filled, "fuzz-cases")
    .action(lazily(async () => (await import("./fuzz.ts")).fuzz));
  withSuiteOptions(program.command("list"))
    .description("list the cases")
    .option("--clauses", "list their clauses instead")
    .option("--json", "print JSON")
    .action(lazily(async () => (await import("./list.ts")).list));
  program
    .command("show <id>")
    .description("show a case whole, or a clause with its cases")
    .option("--cases <dir>", "your own cases, in place of the shipped ones", once)
    .action(lazily(async () => (await import("./show.ts")).show));
  withSuiteOptions(program.command("export <dir>"))
    .description("write cases as folders of manifests, with their expectations")
    .option("--probe-url <url>", "how to spell a probe, with {probe} for its name", filled)
    .action(lazily(async () => (await import("./export.ts")).exportCases));
  withOutputOptions(program.command("merge <report...>"))
    .description("join the JSON reports of a run's shards")
    .option("--cases <dir>", "the run's own cases, for the html report to show", once)
    .action(lazily(async () => (await import("./merge.ts")).merge));
  program
    .command("compare <report...>")
    .description("set JSON reports side by side by clause, with what was fixed and what broke")
    .option("--reporter <name[=file]>", "pretty, markdown, html (repeatable)", collect)
    .option("--all", "also show the clauses on which the reports agree")
    .option("--cases <dir>", "the runs' own cases, for the html page to show", once)
    .action(lazily(async () => (await import("./compare.ts")).compare));
  program
    .command("map")
    .description("write SPEC_MAP.md and the page of readings, in a checkout or a folder of cases")
    .option("--cases <dir>", "map your own documents and cases, and write the pages there", once)
    .option("--check", "write nothing, and fail if they are stale or the map has a hole")
    .action(lazily(async () => (await import("./map.ts")).map));
  program
    .command("drift <document...>")
    .description("compare copies of the spec's documents with the stored fingerprints")
    .option("--cases <dir>", "the folder of your own documents and cases", once)
    .option("--document <name>", "what the file is a copy of, for a document that is new or rewritten", once)
    .option("--section <place>", "only this section and those beneath it, such as 4.2 (repeatable)", collect)
    .option("--list", "print every sentence with its clauses, changed or not")
    .option("--accept", "store these copies' fingerprints, with what changed marked for review")
    .option("--json", "print JSON")
    .action(lazily(async () => (await import("./drift.ts")).drift));
  program
    .command("check <file...>")
    .description("check manifests with the reference checker")
    .option("--json", "print JSON")
    .action(lazily(async () => (await import("./check.ts")).check));
  program
    .command("exec <file>")
    .description("run an application on the reference kernel")
    .option("--invoke <name>", "call this resource once the targets have run")
    .option("--inputs <frame>", "the call's inputs, as a typed frame")
    .option("--provide <name>", "call this provider once the targets have run")
    .option("--json", "print JSON")
    .action(lazily(async () => (await import("./exec.ts")).exec));
  program
    .command("functions <file>")
    .description("list the functions that a module can call")
    .option("--json", "print JSON")
    .action(lazily(async () => (await import("./functions.ts")).functions));

  const names = program.commands.map((command) => command.name());
  const word = argv[2];
  if (word !== undefined && !word.startsWith("-") && word !== "help" && !names.includes(word)) {
    throw new UsageError(`unknown command "${word}"${suggestion(word, names)}`);
  }
  program.helpCommand(true).hook("preSubcommand", (_, command) => {
    // Otherwise `--runtime X doctor` would drop the option, and examine the reference.
    if (word !== command.name()) throw new UsageError(`write "${command.name()}" first, and its options after it`);
  });
  await program.parseAsync(argv);
  return status;
}
