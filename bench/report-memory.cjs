// Preloaded into a measured process, which alone can tell its peak memory on every system.
process.on("exit", () => require("node:fs").writeSync(3, String(process.resourceUsage().maxRSS * 1024)));
