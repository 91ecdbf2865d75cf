// Loaded into each bot with --import. On SIGUSR2 it prints what the whole process has used.
let readings = 0;
process.on("SIGUSR2", () => {
  const { user, system } = process.cpuUsage();
  // Only the memory run exposes the collector, so that it can tell live data from garbage.
  globalThis.gc?.();
  const { rss, heapUsed } = process.memoryUsage();
  const peak = process.resourceUsage().maxRSS * 1024;
  console.log(
    `meter ${++readings} ${JSON.stringify({ cpuMs: (user + system) / 1000, rss, heapUsed, peak })}`,
  );
});
