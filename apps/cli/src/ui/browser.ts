import { printError } from "../terminal.ts";

/** An address that leads to the page once, and does not hold its token. */
async function ticketTo(page: URL): Promise<string> {
  const headers = { authorization: `Bearer ${page.searchParams.get("token")}` };
  const response = await fetch(new URL("/api/ticket", page), { method: "POST", headers });
  if (!response.ok) throw new Error(`the page gave no ticket (${response.status})`);
  const { path } = (await response.json()) as { path: string };
  return new URL(path, page).href;
}

export async function openBrowser(url: string): Promise<void> {
  const regret = () => printError("no browser could be started; open the URL yourself");
  const { default: open } = await import("open");
  try {
    (await open(await ticketTo(new URL(url)))).on("error", regret);
  } catch {
    regret();
  }
}
