/** A controller's dealings with one cluster: its own, or one that it reaches through the fleet. */
export interface Connection {
  readonly controller: string;
  /** Where the controller runs. */
  readonly home: string;
  readonly cluster: string;
}

/** What a fault is confined to. Whatever is left out confines nothing. */
export interface Scope {
  readonly controller?: string;
  /** Either end of a connection. */
  readonly cluster?: string;
  readonly resource?: string;
}

export const covers = (scope: Scope, { controller, home, cluster }: Connection, resource: string): boolean =>
  (scope.resource ?? resource) === resource &&
  (scope.controller ?? controller) === controller &&
  (scope.cluster === undefined || scope.cluster === home || scope.cluster === cluster);
