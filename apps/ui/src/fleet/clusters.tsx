import "./clusters.css";
import type { ClusterView, FleetView } from "@orrery/ui-protocol";
import { Icon } from "../pieces/icon.tsx";
import { FoldCard } from "./cards.tsx";
import { Card, keyOf, Trees } from "./trees.tsx";

export function Clusters({ fleet: { clusters, moreClusters } }: { readonly fleet: FleetView }) {
  const names = new Set(clusters.map(({ name }) => name));
  const heads = clusters.filter(({ memberOf }) => memberOf === undefined || !names.has(memberOf));
  return (
    <div class="clusters">
      {heads.map((head) => (
        <Family key={head.name} head={head} members={clusters.filter(({ memberOf }) => memberOf === head.name)} />
      ))}
      {moreClusters && <FoldCard fold={moreClusters} />}
    </div>
  );
}

function Family({ head, members }: { readonly head: ClusterView; readonly members: readonly ClusterView[] }) {
  if (members.length === 0) return <Cluster cluster={head} />;
  return (
    <div class="family">
      <Cluster cluster={head} />
      <ul aria-label={`Members of ${head.name}`}>
        {members.map((member) => (
          <li key={member.name} class={member.isCutOff ? "cut-off" : undefined}>
            <span class="tether">{member.isCutOff && <Icon name="close" />}</span>
            <Cluster cluster={member} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function roleOf({ isHub, memberOf }: ClusterView): string {
  if (isHub) return "Hub";
  return memberOf === undefined ? "Cluster" : "Member";
}

function Cluster({ cluster }: { readonly cluster: ClusterView }) {
  const { name, isCutOff, nodes, roots } = cluster;
  return (
    <section class="cluster" aria-label={`Cluster ${name}`}>
      <header>
        <h2>
          <Icon name="cluster" /> <span>{roleOf(cluster)}</span> {name}
        </h2>
        {isCutOff && <strong>cut off from its hub</strong>}
        <div class="nodes" role="group" aria-label="Nodes">
          {nodes.map((node) => (
            <Card key={keyOf(node)} item={node} />
          ))}
        </div>
      </header>
      {roots.length > 0 ? (
        <Trees items={roots} />
      ) : (
        <p class="muted">{nodes.length > 0 ? "Only nodes, for now." : "Empty, for now."}</p>
      )}
    </section>
  );
}
