import { test as base, expect } from "@playwright/test";

export const PAGE = new URL("../ordered-nim.html", import.meta.url).href;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

/** Every test also proves that the page logs no error, opens no dialog and asks for nothing. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const trouble = [];
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("dialog", (dialog) => trouble.push(dialog.message()));
    page.on("request", (request) => request.url() !== PAGE && trouble.push(request.url()));
    await use(page);
    expect(trouble).toEqual([]);
  },
});

/** Loads the page afresh. */
export async function open(page, hash = "") {
  await page.goto("about:blank");
  await page.goto(PAGE + hash);
  await expect(page.locator("#headline")).not.toBeEmpty();
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: typeof name === "string" });
}

/** The stones in each heap, as drawn. */
export async function expectHeaps(page, heaps) {
  await expect(page.locator(".count")).toHaveText(heaps.map((count) => RegExp(`^${count} stone`)));
}

/** Asks the page, since `page.url()` lags behind it. */
export function link(page) {
  return page.evaluate(() => location.hash);
}
