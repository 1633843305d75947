import { execSync } from "node:child_process";

const chromium = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();

export default {
  testDir: "tests",
  outputDir: "target/test-results",
  reporter: "list",
  timeout: 120_000,
  workers: 2,
  fullyParallel: true,
  use: { launchOptions: { executablePath: chromium } },
};
