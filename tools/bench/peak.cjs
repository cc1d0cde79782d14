// Preloaded into a measured process and its children: each notes its peak resident memory, in KiB, as it exits.
const { appendFileSync, readFileSync } = require("node:fs");

process.on("exit", () => {
  // On Linux, maxRSS starts at the size of the parent that forked this process.
  const peak =
    process.platform === "linux"
      ? /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]
      : process.resourceUsage().maxRSS;
  appendFileSync(process.env.BENCH_PEAKS, `${peak}\n`);
});
