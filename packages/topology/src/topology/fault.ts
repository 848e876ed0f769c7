/** Something in a Cluster or its class that only a change to them can mend, so that trying again is no use. */
export class TopologyFault extends Error {
  override readonly name = "TopologyFault";
}
