import { resolve } from "node:path";
import type { Access, ClockReading } from "@orrery/http";
import { shellWord } from "../shell-word.ts";

export const describeClock = ({ time, speed }: ClockReading): string =>
  `${time}, ${speed === 0 ? "paused" : speed === 1 ? "running" : `running at ${speed} times the wall clock`}`;

/** What a server says once it is ready. */
export function banner(
  { clusters }: Access,
  page: string,
  kubeconfig: string,
  clock: ClockReading,
  isHub = false,
): string {
  const [url] = clusters.values();
  const [first, second] = clusters.keys();
  return [
    `Serving ${second === undefined ? `the cluster ${first}` : `${clusters.size} clusters`} at ${url}`,
    `Watch it in a browser at ${page}`,
    `The clock is at ${describeClock(clock)}. In another terminal, try:`,
    "",
    `  export KUBECONFIG=${shellWord(resolve(kubeconfig))}`,
    ...(isHub
      ? ["  kubectl get clusters", "  kubectl get resourcebindings,works -A"]
      : ["  kubectl create deployment web --image=nginx --replicas=3", "  kubectl get pods -o wide"]),
    ...(second === undefined ? [] : [`  kubectl --context ${shellWord(second)} get nodes`]),
    "  orrery clock advance 1h",
    "",
    "Ctrl-C stops it.",
  ].join("\n");
}
