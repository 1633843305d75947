import { execSync } from "node:child_process";

// The headless shell runs the tests twice as fast as the whole browser.
const findChromium = "command -v chromium-headless-shell || command -v chromium";
const chromium = process.env.CHROMIUM ?? execSync(findChromium).toString().trim();

export default {
  testDir: "tests",
  outputDir: "target/test-results",
  reporter: "list",
  timeout: 120_000,
  workers: 2,
  fullyParallel: true,
  // A lower window has the Rules button, which would be the first stop for Tab.
  use: { viewport: { width: 1280, height: 900 }, launchOptions: { executablePath: chromium } },
};
