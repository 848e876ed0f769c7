#!/usr/bin/env node
try {
  const { main } = await import("../dist/cli.js");
  await main(process.argv.slice(2));
} catch (error) {
  if (error.code !== "ERR_MODULE_NOT_FOUND") throw error;
  console.error(`orrery: ${error.message}\nIn a checkout, \`npm run build\` installs and builds the command.`);
  process.exitCode = 2;
}
