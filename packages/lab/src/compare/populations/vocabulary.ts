import { Chance } from "@orrery/kernel";

const TEAMS = ["shop", "payments", "search", "identity", "data-platform", "ml", "support", "logistics", "growth"];
const STAGES = ["prod", "staging", "dev", "prod-eu", "prod-us"];
const APPS = [
  "web",
  "api",
  "worker",
  "checkout",
  "cart",
  "redis",
  "postgres",
  "kafka",
  "auth-proxy",
  "frontend",
  "scheduler",
  "order-history",
  "notification-service",
  "otel-collector",
  "kube-prometheus-stack-alertmanager",
  "ledger",
];
const APPS_PER_NAMESPACE = 4;

const pick = (words: readonly string[], number: number): string => words[number % words.length] ?? "";

/** A number below 100,000 that depends on nothing but the seed and the key. */
const roll = (seed: number, key: string): number => Number(new Chance(seed).stream(key).text("0123456789", 5));

/** One of a fleet's applications. Namespaces draw on the same few names, as real ones do. */
export function application(seed: number, index: number): { namespace: string; app: string; luck: number } {
  const tenant = Math.floor(index / APPS_PER_NAMESPACE);
  const drawn = roll(seed, `tenant ${tenant}`);
  return {
    namespace: `${pick(TEAMS, drawn)}-${pick(STAGES, drawn >> 4)}-${tenant}`,
    app: pick(APPS, (drawn >> 8) + (index % APPS_PER_NAMESPACE)),
    luck: roll(seed, `app ${index}`) % 100,
  };
}
