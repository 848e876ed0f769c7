// How the reader likes the page. It is kept for the tab, so that it outlasts a reload.
import { effect, type Signal, signal } from "@preact/signals";

function remembered(name: string, atFirst = false): Signal<boolean> {
  const choice = signal((sessionStorage.getItem(name) ?? String(atFirst)) === "true");
  choice.subscribe((value) => sessionStorage.setItem(name, String(value)));
  return choice;
}

export const hasLargeText = remembered("large-text");
export const isScriptFolded = remembered("script-folded");
export const isTimelineFolded = remembered("timeline-folded");
// In a narrow window it shares a column with the steps, which are read first.
export const isInspectorFolded = remembered("inspector-folded", matchMedia("(width < 900px)").matches);

const system = matchMedia("(prefers-color-scheme: dark)");
export const isDark = signal((sessionStorage.getItem("dark") ?? String(system.matches)) === "true");

system.addEventListener("change", () => {
  if (sessionStorage.getItem("dark") === null) isDark.value = system.matches;
});

export function switchTheme(): void {
  isDark.value = !isDark.value;
  sessionStorage.setItem("dark", String(isDark.value));
}

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
  document.documentElement.classList.toggle("large-text", hasLargeText.value);
});
